"""What chapters can claim about the topic lift."""

from kernellab.lab.readouts import Readout

OF_A_FIT: dict[str, Readout] = {}
OF_ANY_RUN: dict[str, Readout] = {}

"""`python -m kernellab` is the same as `kernellab`."""

from kernellab.desktop.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

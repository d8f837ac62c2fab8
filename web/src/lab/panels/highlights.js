import { computed } from "@preact/signals";
import { annotations, earlier, lit } from "../../state/selection.js";

/** What every linked picture marks: the chosen and hovered points, and whatever the open tab adds. */
export const highlights = computed(() => ({
  ...annotations.value,
  lit: [...lit.value, ...(annotations.value.lit ?? [])],
  earlier: earlier.value,
}));

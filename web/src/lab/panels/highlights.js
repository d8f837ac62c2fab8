import { computed } from "@preact/signals";
import { annotations, earlier, highlighted } from "../../state/selection.js";

/** What every linked picture marks: the chosen and hovered points, and whatever the open tab adds. */
export const highlights = computed(() => ({
  ...annotations.value,
  highlighted: [...highlighted.value, ...(annotations.value.highlighted ?? [])],
  earlier: earlier.value,
}));

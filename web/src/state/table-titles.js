/** Names for the tables that have been shown. A table is packed, and only Python reads it. */

import { effect } from "@preact/signals";
import { plural } from "../format.js";
import { settled } from "./live.js";
import { kept } from "./storage.js";

/** More than the history holds. */
const MAX_TITLES = 60;

const titles = kept("table-titles", /** @type {[string, string][]} */ ([]));

/** Enough of a packed table to tell it from the others. @param {string} table */
const keyOf = (table) => `${table.length} ${table.slice(0, 60)} ${table.slice(-60)}`;

/** As in "width and height, 150 rows". @param {string} table */
export const titleOf = (table) => titles.value.find(([key]) => key === keyOf(table))?.[1];

effect(() => {
  const { settings, points } = settled.value ?? {};
  if (!settings?.table || !points) return;
  const key = keyOf(settings.table);
  if (titles.peek().some(([known]) => known === key)) return;
  const drawn = points.axes.map((name) => name.slice(0, 40)).join(" and ");
  const names = points.columns ? plural(points.inputs, "column") : drawn || "Strings";
  const rows = settings.edits
    ? ""
    : `, ${plural(points.ids.length + points.test_labels.length, "row")}`;
  titles.value = [[key, names + rows], ...titles.peek().slice(0, MAX_TITLES - 1)];
});

/** The way back to a version that rules/earlier.js put aside. It shows only when there is one. */

import { Select } from "./fields.jsx";

/**
 * @template T
 * @param {{label: string, versions: T[], describe: (version: T) => string,
 *   onChoose: (version: T) => void, maxLength?: number}} props `versions` has the newest first
 */
export function Earlier({ label, versions, describe, onChoose, maxLength = 80 }) {
  if (!versions.length) return null;
  const options = versions.map((version, k) => [`${k}`, describe(version).slice(0, maxLength)]);
  return (
    <div class="earlier">
      <Select
        bare
        label={label}
        value=""
        options={[["", `${label}…`], ...options]}
        onChange={(k) => onChoose(versions[Number(k)])}
      />
    </div>
  );
}

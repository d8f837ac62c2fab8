/** Form fields, notes of errors and progress, and tables, for the dialogs and the tabs. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { engine } from "../worker/engine.js";

/**
 * @param {{label: string, value: string, options: Record<string, string> | string[][],
 *   onChange: (value: string) => void, bare?: boolean, name?: string, disabled?: boolean}} props
 */
export function Select({ label, options, onChange, bare, ...rest }) {
  const select = (
    <select aria-label={label} onChange={(event) => onChange(event.currentTarget.value)} {...rest}>
      {(Array.isArray(options) ? options : Object.entries(options)).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return bare ? select : <Labelled label={label}>{select}</Labelled>;
}

/** @param {{label: string, children: Children}} props */
export function Labelled({ label, children }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/**
 * @param {{label: string, value: string, onChange?: (value: string) => void, rows?: number,
 *   placeholder?: string, maxLength?: number, readOnly?: boolean, name?: string}} props
 */
export function TextField({ label, onChange, rows, ...rest }) {
  /** @param {{currentTarget: {value: string}}} event */
  const onInput = (event) => onChange?.(event.currentTarget.value);
  return (
    <Labelled label={label}>
      {rows ? (
        <textarea rows={rows} onInput={onInput} {...rest} />
      ) : (
        <input type="text" onInput={onInput} {...rest} />
      )}
    </Labelled>
  );
}

/**
 * @param {{checked: boolean, onChange: (checked: boolean) => void, children: Children,
 *   name?: string, disabled?: boolean, title?: string}} props
 */
export function Check({ onChange, children, title, ...rest }) {
  return (
    <label class="check" title={title}>
      <input
        type="checkbox"
        onChange={(event) => onChange(event.currentTarget.checked)}
        {...rest}
      />
      <span>{children}</span>
    </label>
  );
}

/** @param {{onFiles: (files: File[]) => void, multiple?: boolean, accept?: string, children: Children}} props */
export function FileButton({ onFiles, children, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
        {...rest}
      />
    </>
  );
}

/** A ref for something that is scrolled into view whenever `trigger` changes. @param {unknown} trigger */
export function useInView(trigger) {
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    // A turn later, the rest of the page has been laid out too.
    if (trigger)
      queueMicrotask(() => ref.current?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }, [trigger]);
  return ref;
}

/** @param {{fault?: string}} props */
export const Details = ({ fault }) =>
  fault ? (
    <details class="fault">
      <summary>Details, for a report</summary>
      <pre>{fault}</pre>
    </details>
  ) : null;

/** @param {{text?: string, error?: Failure, id?: string}} props */
export function Problem({ error, text = error?.text, id }) {
  const ref = useInView(!error && text);
  return text ? (
    <div ref={ref} id={id} class="problem" role="alert">
      {text}
      <Details fault={error?.fault} />
    </div>
  ) : null;
}

/** @param {{progress?: Progress, label: string}} props */
export function Working({ progress, label }) {
  if (engine.value.state === "failed") return null;
  const text = `${progress?.stage ?? label}${progress?.steps ? `: ${progress.steps.toLocaleString("en")} steps` : "…"}`;
  return (
    <span class="working">
      {progress?.share === undefined ? (
        <progress aria-label={label} />
      ) : (
        <progress aria-label={label} value={progress.share} />
      )}
      {text}
    </span>
  );
}

/** A table or a formula that may be wider than the screen. @param {{label: string, children: Children}} props */
export function Scroller({ label, children }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** @param {{label: string, head: string[], children: Children}} props */
export function Table({ label, head, children }) {
  return (
    <Scroller label={label}>
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}

/** @param {{head: Children, cells: Children[]} & import("preact").HTMLAttributes<HTMLTableRowElement>} props */
export function Row({ head, cells, ...rest }) {
  return (
    <tr {...rest}>
      <th scope="row">{head}</th>
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

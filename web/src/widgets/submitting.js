/**
 * Handlers for a form and its button. A sandboxed frame on a course page may forbid forms, and then
 * no submit event fires, so the button's click counts too.
 * @param {(values: FormData) => void} use
 */
export function submitting(use) {
  /** @param {Event} event @param {HTMLFormElement | null} form */
  function submit(event, form) {
    event.preventDefault();
    if (form?.reportValidity()) use(new FormData(form));
  }
  return {
    /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
    onSubmit: (event) => submit(event, event.currentTarget),
    /** @param {import("preact").TargetedMouseEvent<HTMLButtonElement>} event */
    onClick: (event) => submit(event, event.currentTarget.form),
  };
}

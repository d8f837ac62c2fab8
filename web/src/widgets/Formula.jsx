/** A formula from formulas.json, typeset when the site was built. @param {{name: string}} props */
export function Formula({ name }) {
  // The markup is a constant of the build, never a user's text.
  return <div class="formula" dangerouslySetInnerHTML={{ __html: FORMULAS[name] }} />;
}

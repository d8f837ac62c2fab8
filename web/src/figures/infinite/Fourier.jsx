/** Only the features differ from the Taylor figure's, and Python works those out. */

export { default } from "./Taylor.jsx";

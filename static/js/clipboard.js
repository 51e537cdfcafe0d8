const THANKS_MS = 2000;

/**
 * Makes a button copy some text. Plain HTTP has no clipboard, so there it is only selected.
 * @param {HTMLElement} button @param {HTMLElement} source A field, or an element with the text.
 */
export function attachCopying(button, source) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const isField = source instanceof HTMLInputElement;
    if (isField) source.select();
    else getSelection()?.selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(isField ? source.value : source.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
    setTimeout(() => button.replaceChildren(label), THANKS_MS);
  });
}

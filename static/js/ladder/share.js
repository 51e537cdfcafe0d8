import { find } from "../dom.js";

/** Makes the daily's result copy itself, if there is one. @param {ParentNode} within */
export function attachShare(within) {
  const share = within.querySelector(".daily-share");
  if (!share) return;
  const [text, button] = [find("pre", share), find("button", share)];
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard.
      text.classList.add("selected");
      getSelection()?.selectAllChildren(text);
      button.textContent = "Selected";
    }
  });
}

// A double click sends a form once: a new guest's two requests would make two guests.
const PATIENCE_MS = 5000;

let sentAt = -PATIENCE_MS;

/** Whether a form's answer is on its way. */
export const isSubmitting = () => performance.now() - sentAt < PATIENCE_MS;

document.addEventListener("submit", (event) => {
  if (isSubmitting()) event.preventDefault();
  else sentAt = performance.now();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sentAt = -PATIENCE_MS;
});

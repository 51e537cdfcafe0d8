/** The server answered, and said no. Any other failure may pass by itself. */
export class Refusal extends Error {}

/** The JSON at an address. @param {string} url @param {RequestInit} [options] */
export async function request(url, options) {
  const response = await fetch(url, options);
  if (response.ok) return response.status === 204 ? null : response.json();
  if (response.status >= 500) throw new Error(`The server answered ${response.status}`);
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(answer.reason ?? "The server refused that. Reload the page and try again.");
}

/** @param {string} url @param {object} body */
export function post(url, body = {}) {
  // The cookie comes first: signing in from another tab replaces the page's token.
  const token =
    document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ??
    document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value");
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token ?? "" };
  return request(url, { method: "POST", headers, body: JSON.stringify(body), keepalive: true });
}

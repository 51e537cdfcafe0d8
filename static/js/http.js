/** The digest in this script's address. A server of another release has the page reload. */
export const RELEASE = import.meta.url.split("/")[4];

/** The server answered, and said no. Any other failure may pass by itself. */
export class Refusal extends Error {}

/** The JSON at an address. @param {string} url @param {RequestInit} [options] */
export async function request(url, options) {
  const headers = { ...options?.headers, "X-Release": RELEASE };
  const response = await fetch(url, { ...options, headers });
  if (response.status === 412) return new Promise(() => location.reload());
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

// What lies under the device: its tools, and notices.

export const element = (id) => document.getElementById(id);

const notices = new Map();

/** Shows one notice for each topic, until it is dismissed or told no text. */
export function tell(topic, text) {
  if ((notices.get(topic)?.firstChild.textContent ?? "") === (text || "")) return;
  notices.get(topic)?.remove();
  notices.delete(topic);
  if (!text) return;
  const [notice, words, button] = ["p", "span", "button"].map((tag) => document.createElement(tag));
  words.textContent = text;
  button.textContent = "OK";
  button.onclick = () => tell(topic, "");
  notice.append(words, button);
  notices.set(topic, notice);
  element("status").append(notice);
}

export function addTool(id, label, onclick) {
  element("tools").append(Object.assign(document.createElement("button"), { id, textContent: label, onclick }));
}

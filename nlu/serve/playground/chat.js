// The conversation, over the gateway's public routes.
const POLL_MILLISECONDS = 3000;
const $ = (id) => document.getElementById(id);
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const newId = () => `page-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;

let session; // { id, ending: AbortController }
let site;
let siteReadings = 0;
let changed = new Set();
let inspected;

class Refusal extends Error {}

async function call(path, { body, accept = "application/json", signal } = {}) {
  const [token, tenant] = [$("token").value.trim(), $("tenant").value.trim()];
  const headers = { Accept: accept, "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const query = tenant ? `?${new URLSearchParams({ tenant_id: tenant })}` : "";
  const response = await fetch(`v1/${path}${query}`, { method: body ? "POST" : "GET", headers, signal, body: JSON.stringify(body) });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

// EventSource can send neither a body nor a token.
async function* events(path, options) {
  const response = await call(path, { ...options, accept: "text/event-stream" });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = block.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name) yield [name, JSON.parse(data)];
    }
  }
}

const causeOf = (error) => (error instanceof Refusal ? error.message : word("unreachable"));

function add(node) {
  $("welcome")?.remove();
  $("messages").append(node);
  return node;
}

function suggest(texts) {
  $("suggestions").replaceChildren(...texts.map((text) => button("", text, () => say(text))));
  $("messages").scrollTop = $("messages").scrollHeight;
}

function thumbs() {
  const choices = [true, false].map((helpful) => {
    const choice = button(helpful ? "up" : "down", thumbIcon(), async () => {
      for (const each of choices) each.disabled = true;
      try {
        await call(`sessions/${session.id}/feedback`, { body: { helpful } });
        choice.ariaPressed = "true";
      } catch {
        for (const each of choices) each.disabled = false;
      }
    });
    choice.dataset.label = helpful ? "helpful" : "unhelpful";
    choice.ariaLabel = choice.title = word(choice.dataset.label);
    return choice;
  });
  return el("div", "thumbs", ...choices);
}

async function takeTurn(text, bubble) {
  const area = $("area").value || null;
  const began = performance.now();
  const body = { session_id: session.id, message: text, context: { area } };
  for await (const [name, data] of events("chat", { body })) {
    if (name === "error") throw new Refusal(data.error);
    if (["thinking", "calling"].includes(data.stage)) bubble.textContent = word(data.stage);
    if (name !== "response") continue;
    const milliseconds = performance.now() - began;
    const parsed = await call("parse", { body: { text, area } }).then((answer) => answer.json(), () => ({}));
    return { text, entities: parsed.entities ?? [], response: data, milliseconds };
  }
  throw new Error("the answer was cut short");
}

async function say(text) {
  const said = add(button("message user", text));
  const bubble = add(el("div", "message assistant waiting", "…"));
  suggest([]);
  changed = new Set();
  try {
    const turn = await takeTurn(text, bubble);
    if (!bubble.isConnected) return; // a new chat has begun
    const { message, data, suggestions } = turn.response;
    bubble.replaceChildren(message, data?.days?.length ? chart(data.days) : "");
    document.querySelector(".thumbs")?.remove(); // feedback is on the last answer
    bubble.after(thumbs());
    said.onclick = () => inspect(turn, "reading");
    inspect(turn);
    suggest(suggestions);
  } catch (error) {
    bubble.textContent = causeOf(error);
    bubble.classList.add("problem");
  }
  bubble.classList.remove("waiting");
  await refreshSite();
}

function inspect(turn, tab) {
  inspected = turn;
  $("analysis").replaceChildren(...(turn ? analysis(turn) : [el("p", "faint", word("nothingYet"))]));
  if (tab) showTab(tab);
}

async function readSite() {
  const reading = ++siteReadings;
  const fresh = await (await call("site")).json();
  if (site && reading !== siteReadings) return; // a later reading has been asked for
  const before = new Map([...(site?.robots ?? []), ...(site?.devices ?? [])].map((thing) => [thing.id, essence(thing)]));
  for (const thing of [...fresh.robots, ...fresh.devices]) {
    if (before.has(thing.id) && before.get(thing.id) !== essence(thing)) changed.add(thing.id);
  }
  site = fresh;
  $("simulated").hidden = !site.simulated;
  $("things").replaceChildren(...siteView(site, changed));
}

const essence = ({ battery, progress, ...rest }) => JSON.stringify(rest); // without what drifts by itself
const refreshSite = () => readSite().catch((error) => $("things").replaceChildren(el("p", "problem", causeOf(error))));

async function followNotices({ id, ending: { signal } }) {
  while (!signal.aborted) {
    try {
      for await (const [, notice] of events(`sessions/${id}/events`, { signal })) {
        add(el("div", "message notice", notice.message));
        suggest(notice.suggestions);
        refreshSite();
      }
    } catch {
      // The site panel says so when the gateway has gone.
    }
    await sleep(POLL_MILLISECONDS);
  }
}

async function start() {
  session?.ending.abort();
  session = { id: newId(), ending: new AbortController() };
  [site, changed] = [undefined, new Set()];
  $("messages").replaceChildren(Object.assign(worded("p", "", "welcome"), { id: "welcome" }));
  inspect(undefined);
  try {
    await readSite();
  } catch (error) {
    return openSettings(causeOf(error));
  }
  const anywhere = Object.assign(worded("option", "", "anywhere"), { value: "" });
  $("area").replaceChildren(anywhere, ...site.areas.map((area) => el("option", "", area)));
  $("area").hidden = !site.areas.length;
  if ($("welcome")) suggest(site.examples.slice(0, 6));
  followNotices(session);
}

function openSettings(reason) {
  $("settings-reason").textContent = reason;
  $("settings").showModal();
}

function showTab(tab) {
  document.body.dataset.tab = tab;
  for (const each of document.querySelectorAll("nav button")) each.ariaCurrent = each.dataset.tab === tab;
}

$("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = $("text").value.trim();
  $("text").value = "";
  if (text) say(text);
};
$("language").onclick = () => {
  english = !english;
  localStorage.language = english ? "en" : "zh";
  translatePage();
  inspect(inspected);
  if (site) $("things").replaceChildren(...siteView(site, changed));
};
$("restart").onclick = start;
$("open-settings").onclick = () => openSettings("");
$("settings").onsubmit = () => setTimeout(start);
for (const each of document.querySelectorAll("nav button")) each.onclick = () => showTab(each.dataset.tab);

translatePage();
showTab("chat");
await start();
for (;;) {
  await sleep(POLL_MILLISECONDS);
  if (site && !document.hidden) await refreshSite();
}

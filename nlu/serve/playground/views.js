// Data to elements. Every text becomes a text node, so no name or utterance is ever read as markup.
const THUMB = "M7 11v9H4v-9zm0 0 4-8c1.7 0 2.5 1.3 2.2 3l-.5 3H18c1.4 0 2.3 1.2 2 2.5l-1.5 6.5c-.3 1.2-1.2 2-2.5 2H7";
const TONES = new Set("act ask confirm working charging returning paused error robot zone area floor device".split(" "));
const ACTIVE = new Set("on open opening playing cool heat dry auto fan_only cleaning unlocked".split(" "));
const LEVELS = ["battery", "brightness", "current_position", "percentage", "volume_level"];

function el(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function styled(node, style) {
  Object.assign(node.style, style);
  return node;
}

function worded(tag, className, key) {
  const node = el(tag, className, word(key));
  node.dataset.word = key;
  return node;
}

function button(className, content, onclick) {
  return Object.assign(el("button", className, content), { type: "button", onclick });
}

const tone = (key) => (TONES.has(key) ? key : ACTIVE.has(key) ? "on" : "");
const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));

function thumbIcon() {
  const [icon, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  icon.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", THUMB);
  icon.append(path);
  return icon;
}

function chart(days) {
  const most = Math.max(1, ...days.map((day) => day.total ?? 0));
  const columns = days.map(({ date, total = 0, completed = 0 }) => {
    const done = styled(el("div", ""), { height: `${(100 * completed) / (total || 1)}%` });
    const column = styled(el("div", "column", done), { height: `${(68 * total) / most}px` });
    return el("div", "day", `${completed}/${total}`, column, date.slice(5));
  });
  return el("div", "", el("figure", "chart", ...columns), worded("div", "legend", "chart"));
}

function highlighted(text, entities) {
  const characters = [...text]; // offsets count code points
  const parts = [];
  let done = 0;
  for (const { start, end, kind, value } of entities) {
    if (start < done) continue;
    const mark = el("mark", tone(kind), characters.slice(start, end).join(""));
    mark.dataset.kind = word(kind);
    mark.title = shown(value);
    parts.push(characters.slice(done, start).join(""), mark);
    done = end;
  }
  return el("p", "utterance", ...parts, characters.slice(done).join(""));
}

function frameView({ intent, slots, targets }) {
  const values = Object.entries(targets.length ? { ...slots, targets: targets.join(" ") } : slots);
  const slot = ([name, value]) => el("span", "slot", el("span", "faint", `${name} `), shown(value));
  return el("div", "frame", el("b", "", intent), ...values.map(slot));
}

function callView({ tool, arguments: given, result, ok }) {
  const name = el("b", ok ? "act" : "failed", `${ok ? "✓" : "✗"} ${tool} `);
  const summary = el("summary", "", name, el("span", "faint", shown(given)));
  return el("details", "", summary, el("pre", "", JSON.stringify({ arguments: given, result }, null, 2)));
}

function analysis({ text, entities, response, milliseconds }) {
  const figure = (key, value, className = "") => el("div", "", el("dt", "", word(key)), el("dd", className, value));
  const listed = (key, views) => [el("h3", "", word(key)), ...(views.length ? views : [word("none")])];
  const figures = [
    figure("decision", word(response.decision), tone(response.decision)),
    figure("tier", word(response.source)),
    figure("confidence", response.confidence.toFixed(2)),
    figure("took", `${Math.round(milliseconds)} ms`),
  ];
  return [
    highlighted(text, entities),
    el("dl", "figures", ...figures),
    ...listed("frames", response.frames.map(frameView)),
    ...listed("calls", response.actions_taken.map(callView)),
  ];
}

function card(thing, changed) {
  const state = String(thing.status ?? thing.state ?? "unknown");
  const level = LEVELS.map((key) => thing[key]).find(Number.isFinite);
  const details = [
    level !== undefined && `${Math.round(level)}%`,
    Number.isFinite(thing.temperature) && `${thing.temperature}°`,
    thing.error ?? thing.zone_name ?? thing.area,
  ];
  const isScene = thing.id.startsWith("scene."); // its state is when it was last used
  const badge = !isScene && el("span", "badge", word(state) + (thing.unit_of_measurement ?? ""));
  const node = el(
    "div",
    `card ${tone(state)} ${changed ? "changed" : ""}`,
    el("div", "top", el("b", "", thing.name), badge),
    el("div", "faint", details.filter(Boolean).join(" · ")),
    level !== undefined && el("div", "level", styled(el("div", ""), { width: `${level}%` })),
  );
  node.dataset.id = thing.id;
  return node;
}

function siteView(site, changed) {
  const groups = [site.robots, site.devices].filter((things) => things.length);
  if (!groups.length) return [el("p", "faint", word(site.too_large ? "tooLarge" : "noThings"))];
  return groups.map((things) => el("div", "cards", ...things.map((thing) => card(thing, changed.has(thing.id)))));
}

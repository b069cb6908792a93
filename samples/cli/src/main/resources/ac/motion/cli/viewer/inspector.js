// The selected entity's messages. There may be thousands, so only the rows in sight exist.

const MESSAGE_HEIGHT = 54;

/** @type {Record<string, string>} */
const OUTCOME_WORDS = { applied: "believed", stale: "stale, not believed", parked: "kept for its creation" };

class Inspector {
  list = byId("messages");
  sheet = byId("message-sheet");
  /** @type {Map<number, HTMLElement>} */
  made = new Map();
  /** @type {Member | null | undefined} what was last drawn */
  selected;
  current = -1;
  height = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.list.onscroll = session.changed;
    byId("largest").onclick = () => session.showMessage(session.selected?.messages.largestRow ?? -1);
    byId("next-large").onclick = () => session.stepLarge(1);
  }

  /**
   * @param {Note} note
   * @param {number} row
   */
  row({ t, type, target, details, stamps, verdicts }, row) {
    const { scene } = this.session;
    const named = scene.entities.find(({ id }) => id === target)?.name;
    const aim = target ? [`→ ${named ?? ""} ${formatId(target)}`] : [];
    const outcomes = [...new Set(verdicts.map(({ outcome }) => OUTCOME_WORDS[outcome] ?? outcome))].join(" / ");
    const sizes = verdicts.flatMap(({ correction }, run) =>
      (correction === null ? [] : [tinted(element("span", "size", `${correction.toFixed(2)} m`), scene.runs[run])]));
    const mood = verdicts.length === 0 ? "finding" : verdicts[0].outcome === "applied" ? "" : "doubted";
    const head = element("div", "", element("time", "", formatTime(t, 3)), element("b", "", type), element("span", "outcome", outcomes), ...sizes);
    const lines = [[...aim, details].filter(Boolean).join(" · "), stamps];
    const node = element("div", `message ${mood}`, head, element("p", "details", lines[0]), element("p", "stamps", lines[1]));
    Object.assign(node, { id: `message-${row}`, role: "option", title: lines.join("\n"), onclick: () => this.session.showMessage(row) });
    node.style.top = `${row * MESSAGE_HEIGHT}px`;
    return node;
  }

  draw() {
    const { scene, selected } = this.session;
    const { list, made } = this;
    const notes = selected?.messages.all ?? [];
    const current = this.session.currentMessage();
    if (selected !== this.selected) {
      made.clear();
      this.sheet.replaceChildren();
      this.sheet.style.height = `${notes.length * MESSAGE_HEIGHT}px`;
      setText(byId("inspected"), selected?.name ?? "");
      const findings = selected?.messages.findings.length ?? 0;
      setText(byId("message-count"), `${counted(notes.length - findings, "message")}${findings ? `, ${counted(findings, "finding")}` : ""}`);
      ["largest", "next-large"].forEach((id) => byId(id).toggleAttribute("disabled", !selected?.messages.largest));
      byId("by-corrections").title = byId("by-largest").title = `Sort by the corrections in ${scene.runs[0].name}`;
    }
    if (selected !== this.selected || current !== this.current || list.clientHeight !== this.height) {
      reveal(list, Math.max(0, current) * MESSAGE_HEIGHT, MESSAGE_HEIGHT);
    }
    this.selected = selected;
    this.current = current;
    this.height = list.clientHeight;
    const first = Math.max(0, Math.floor(list.scrollTop / MESSAGE_HEIGHT) - 2);
    const end = Math.min(notes.length, Math.ceil((list.scrollTop + list.clientHeight) / MESSAGE_HEIGHT) + 2);
    made.forEach((node, row) => (row < first || row >= end) && made.delete(row) && node.remove());
    for (let row = first; row < end; row++) {
      const node = made.get(row) ?? this.sheet.appendChild(this.row(notes[row], row));
      made.set(row, node);
      node.ariaSelected = String(row === current);
      node.classList.toggle("ahead", row > current);
    }
    list.setAttribute("aria-activedescendant", made.get(current)?.id ?? "");
  }
}

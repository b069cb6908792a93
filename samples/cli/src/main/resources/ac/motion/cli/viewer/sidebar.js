// @ts-nocheck
// The sidebar: the matrix of cases, where there are several, and the tabs between it and the inspector.

class Sidebar {
  buttons = new Map();

  constructor(session, title) {
    this.session = session;
    this.entities = new EntityList(session);
    this.inspector = new Inspector(session);
    setText(byId("title"), title);
    this.writeWorldFigures();
    if (session.scenes.length === 1) return;
    byId("tabs").hidden = false;
    ["cases", "entities"].forEach((tab) => (byId(`show-${tab}`).onclick = () => session.set({ tab })));
    this.buildMatrix();
  }

  /** They have a table of their own, so that nobody takes them for the selected entity's. */
  writeWorldFigures() {
    const { runs } = this.session.scene;
    const row = (tag, head, cells) => element("tr", "", head, ...cells.map((text) => explained(element(tag, "", text))));
    if (runs[0].worldFigures.length === 0) return;
    byId("world").append(
      row("th", element("th", "", "All entities"), runs[0].worldFigures.map(({ label }) => label)),
      ...runs.map((run) => row("td", tinted(element("td", "", run.name), run), run.worldFigures.map(({ value }) => value))));
  }

  /** A row for each name and a column for each variant. A cell shows each run's first figure. */
  buildMatrix() {
    const { scenes } = this.session;
    const distinct = (key) => [...new Set(scenes.map((scene) => scene[key]))];
    const head = element("tr", "", element("td", ""), ...distinct("variant").map((variant) => explained(element("th", "", variant))));
    const rows = distinct("name").map((name) =>
      element("tr", "", this.nameCell(name), ...scenes.filter((scene) => scene.name === name).map((scene) => this.cell(scene))));
    byId("matrix").append(element("thead", "", head), element("tbody", "", ...rows));
    const [first, second] = scenes[0].runs.map((run) => tinted(element("span", "", run.name), run));
    byId("matrix-key").append("RMS distance from the truth in metres, for ", first, " and ", second, ".");
  }

  /** A click on a name keeps the column. */
  nameCell(name) {
    const { session } = this;
    const cell = element("th", "", name);
    cell.onclick = () => this.open(session.scenes.find((scene) => scene.name === name && scene.variant === session.scene.variant));
    return cell;
  }

  /** On a small screen the views are above the sidebar. */
  open(scene) {
    this.session.open(scene);
    scrollTo(0, 0);
  }

  cell(scene) {
    const errors = scene.runs.map((run) => tinted(element("span", "", parseFloat(run.figures[0].value).toFixed(2)), run));
    const button = element("button", "", ...errors);
    button.title = `${scene.name} · ${scene.variant}`;
    button.onclick = () => this.open(scene);
    this.buttons.set(scene, button);
    return element("td", "", button);
  }

  search() {
    this.session.set({ tab: "entities" });
    this.draw();
    byId("search").select();
  }

  /** Moves so many rows down the messages if they have the focus, and otherwise down whichever list is shown. */
  step(rows) {
    if (document.activeElement === byId("messages")) return this.session.showMessage(this.session.currentMessage() + rows);
    if (this.session.tab === "entities") return this.entities.step(rows);
    const { scenes, scene } = this.session;
    const column = scenes.filter(({ variant }) => variant === scene.variant);
    this.session.open(column[clamp(column.indexOf(scene) + rows, 0, column.length - 1)]);
  }

  draw() {
    for (const tab of ["cases", "entities"]) {
      byId(tab).toggleAttribute("hidden", tab !== this.session.tab);
      setPressed(byId(`show-${tab}`), tab === this.session.tab);
    }
    this.buttons.forEach((button, scene) => {
      setPressed(button, scene === this.session.scene);
      setTabStop(button, scene.name === this.session.scene.name);
    });
    this.entities.draw();
    this.inspector.draw();
    // The focus goes with the arrow keys.
    const list = document.activeElement.closest("#matrix, #entity-list");
    if (list && document.activeElement.tabIndex < 0) list.querySelector("[aria-pressed=true]")?.focus();
  }
}

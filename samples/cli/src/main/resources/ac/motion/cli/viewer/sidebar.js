// The sidebar: the matrix of cases, where there are several, and the tabs between it and the entities.

class Sidebar {
  buttons = new Map();

  constructor(session, title) {
    this.session = session;
    this.entities = new EntityList(session);
    setText(byId("title"), title);
    if (session.scenes.length === 1) return;
    byId("tabs").hidden = false;
    byId("show-cases").onclick = () => this.showCases(true);
    byId("show-entities").onclick = () => this.showCases(false);
    this.buildMatrix();
    this.showCases(true);
  }

  showCases(show) {
    byId("cases").hidden = !show;
    byId("entities").hidden = show;
    setPressed(byId("show-cases"), show);
    setPressed(byId("show-entities"), !show);
  }

  /** A row for each name and a column for each variant. A cell shows each run's first figure. */
  buildMatrix() {
    const { scenes } = this.session;
    const distinct = (key) => [...new Set(scenes.map((scene) => scene[key]))];
    const head = element("tr", "", element("td", ""), ...distinct("variant").map((variant) => element("th", "", variant)));
    const rows = distinct("name").map((name) =>
      element("tr", "", element("th", "", name), ...scenes.filter((scene) => scene.name === name).map((scene) => this.cell(scene))));
    byId("matrix").append(element("thead", "", head), element("tbody", "", ...rows));
    const [first, second] = scenes[0].runs.map((run) => tinted(element("span", "", run.name), run));
    byId("matrix-key").append("RMS distance from the truth in metres, for ", first, " and ", second, ".");
  }

  cell(scene) {
    const errors = scene.runs.map((run) => tinted(element("span", "", parseFloat(run.figures[0].value).toFixed(2)), run));
    const button = element("button", "", ...errors);
    button.title = `${scene.name} · ${scene.variant}`;
    button.onclick = () => this.session.open(scene);
    this.buttons.set(scene, button);
    return element("td", "", button);
  }

  search() {
    this.showCases(false);
    byId("search").select();
  }

  /** Moves so many rows down whichever list is shown. */
  step(rows) {
    if (byId("cases").hidden) return this.entities.step(rows);
    const { scenes, scene } = this.session;
    const column = scenes.filter(({ variant }) => variant === scene.variant);
    this.session.open(column[clamp(column.indexOf(scene) + rows, 0, column.length - 1)]);
  }

  draw() {
    this.buttons.forEach((button, scene) => setPressed(button, scene === this.session.scene));
    this.entities.draw();
  }
}

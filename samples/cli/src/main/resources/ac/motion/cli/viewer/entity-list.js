// The list of a scene's entities, which can be searched and sorted. It is one stop for the Tab key.

/** @type {Record<string, (entity: Member) => number>} how each order ranks an entity: the highest comes first */
const ORDERS = {
  kind: () => 0,
  corrections: ({ messages }) => messages.corrections[0].length,
  largest: ({ messages }) => messages.largest,
};

class EntityList {
  /** @type {{ entity: Member, button: HTMLElement, words: string }[]} in the order that they are shown */
  rows = [];
  /** @type {Scene | null} what was last drawn */
  scene = null;
  /** @type {Member | null} */
  selected = null;
  order = "";
  search = /** @type {HTMLInputElement} */ (byId("search"));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.search.oninput = () => session.set({ search: this.search.value });
    this.search.onkeydown = ({ key }) => {
      if (key === "Enter") this.visit(this.shown()[0]?.entity);
      if (key === "Enter" || key === "Escape") this.search.blur();
    };
    Object.keys(ORDERS).forEach((order) => (byId(`by-${order}`).onclick = () => session.set({ order })));
  }

  shown() {
    return this.rows.filter(({ button }) => !button.hidden);
  }

  /**
   * Follows an entity. In a list that is sorted by corrections, it goes to the largest.
   * @param {Member | undefined} entity
   */
  visit(entity) {
    if (!entity) return;
    this.session.select(entity, true);
    if (this.session.order !== "kind") this.session.showMessage(entity.messages.largestRow);
  }

  /** @param {number} rows how far down the next entity to visit is */
  step(rows) {
    const shown = this.shown().map(({ entity }) => entity);
    this.visit(shown[clamp(shown.findIndex((entity) => entity === this.session.selected) + rows, 0, shown.length - 1)]);
  }

  /** @param {Member} entity */
  row(entity) {
    const id = formatId(entity.id);
    const { corrections: [{ length }], largest } = entity.messages;
    const cells = Object.entries({ name: entity.name, id, count: length ? String(length) : "", largest: length ? largest.toFixed(2) : "" });
    const button = element("button", `entity ${entity.kind}`, ...cells.map(([name, text]) => element("span", name, text)));
    button.style.setProperty("--kind", COLOURS[entity.kind]);
    button.title = `${entity.name} (${entity.kind})`;
    button.onclick = () => this.visit(entity);
    button.onpointerenter = () => this.session.hover(entity);
    button.onpointerleave = () => this.session.hover(null);
    return { entity, button, words: `${entity.name} ${id} ${entity.kind}`.toLowerCase() };
  }

  draw() {
    const { scene, selected, time, order, search } = this.session;
    const list = byId("entity-list");
    if (scene !== this.scene || order !== this.order) {
      this.scene = scene;
      this.order = order;
      this.rows = scene.entities.toSorted((a, b) => ORDERS[order](b) - ORDERS[order](a)).map((entity) => this.row(entity));
      list.replaceChildren();
      this.rows.forEach(({ button }) => list.append(button));
      list.scrollTop = 0;
      Object.keys(ORDERS).forEach((name) => setPressed(byId(`by-${name}`), name === order));
    }
    if (this.search.value !== search) this.search.value = search;
    const wanted = search.toLowerCase().split(/\s+/);
    this.rows.forEach(({ button, words }) => button.toggleAttribute("hidden", !wanted.every((word) => words.includes(word))));
    const shown = this.shown();
    const stop = shown.find(({ entity }) => entity === selected) ?? shown[0];
    let present = 0;
    for (const { entity, button } of shown) {
      if (!button.classList.toggle("absent", !scene.trackOf(entity).isPresent(time))) present++;
      setPressed(button, entity === selected);
      setTabStop(button, button === stop.button);
    }
    if (stop && selected !== this.selected) reveal(list, stop.button.offsetTop, stop.button.offsetHeight);
    this.selected = selected;
    const count = shown.length === this.rows.length ? `${shown.length} in all` : `${shown.length} of ${this.rows.length} match`;
    setText(byId("entity-count"), `${count}, ${present} in the world now`);
  }
}

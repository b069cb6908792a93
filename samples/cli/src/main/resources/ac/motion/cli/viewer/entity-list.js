// The searchable list of a scene's entities.

class EntityList {
  rows = [];

  constructor(session) {
    this.session = session;
    byId("search").oninput = () => this.filter();
    byId("search").onkeydown = (event) => {
      const first = this.rows.find(({ button }) => !button.hidden);
      if (event.key === "Enter" && first) session.select(first.entity, true);
      if (event.key === "Enter" || event.key === "Escape") event.target.blur();
    };
  }

  row(entity) {
    const id = formatId(entity.id);
    const button = element("button", `entity ${entity.kind}`, element("span", "name", entity.name), element("span", "id", id));
    button.style.setProperty("--kind", COLOURS[entity.kind]);
    button.title = `${entity.name} (${entity.kind})`;
    button.onclick = () => this.session.select(entity, true);
    button.onpointerenter = () => this.session.hover(entity);
    button.onpointerleave = () => this.session.hover(null);
    return { entity, button, track: this.scene.trackOf(entity), words: `${entity.name} ${id} ${entity.kind}`.toLowerCase() };
  }

  filter() {
    const wanted = byId("search").value.toLowerCase().split(/\s+/);
    this.rows.forEach(({ button, words }) => (button.hidden = !wanted.every((word) => words.includes(word))));
    this.session.changed();
  }

  /** Visits the entity so many rows down. */
  step(rows) {
    const shown = this.rows.filter(({ button }) => !button.hidden).map(({ entity }) => entity);
    const next = shown[clamp(shown.indexOf(this.session.selected) + rows, 0, shown.length - 1)];
    if (next) this.session.select(next, true);
  }

  draw() {
    const { scene, selected, time } = this.session;
    if (scene !== this.scene) {
      this.scene = scene;
      this.rows = scene.entities.map((entity) => this.row(entity));
      byId("entity-list").replaceChildren();
      this.rows.forEach(({ button }) => byId("entity-list").append(button));
      this.filter();
    }
    const shown = this.rows.filter(({ button }) => !button.hidden);
    let present = 0;
    for (const { entity, button, track } of shown) {
      if (!button.classList.toggle("absent", !track.isPresent(time))) present++;
      setPressed(button, entity === selected);
      if (entity === selected && selected !== this.selected) button.scrollIntoView({ block: "nearest" });
    }
    this.selected = selected;
    const count = shown.length === this.rows.length ? `${shown.length} in all` : `${shown.length} of ${this.rows.length} match`;
    setText(byId("entity-count"), `${count}, ${present} in the world now`);
  }
}

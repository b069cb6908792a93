// The panes: a view of each run or one of them all, each under a card, and beside 3-D views a map.

class Pane {
  /** @type {Spot[]} */
  spots = [];

  /**
   * @param {Session} session
   * @param {MapView | SolidView} view
   * @param {Run[]} carded the runs whose cards it has
   */
  constructor(session, view, carded) {
    this.session = session;
    this.view = view;
    this.canvas = Object.assign(document.createElement("canvas"), { role: "img", ariaLabel: view.title });
    this.place = element("div", "place");
    this.cards = carded.map((run) => ({ run, now: element("span", "now"), figures: element("dl", "") }));
    const cards = this.cards.map(({ run, now, figures }) => tinted(element("div", "card", explained(element("h2", "", run.name)), now, figures), run));
    const kind = view instanceof SolidView ? "solid" : carded.length > 0 ? "map" : "map beside";
    this.root = element("section", `pane ${kind}`, element("div", "cards", ...cards), element("div", "view", this.canvas, this.place));
    listenToGestures(this.canvas, {
      drag: (right, down) => view.drag(right, down),
      zoom: (factor, left, top) => view.zoom(factor, left - this.canvas.clientWidth / 2, top - this.canvas.clientHeight / 2),
      tap: (left, top) => session.select(this.entityAt(left, top) ?? session.selected, false),
      hover: (left, top) => {
        session.hover(this.entityAt(left, top));
        this.canvas.classList.toggle("pointing", session.hovered !== null);
      },
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  entityAt(x, y) {
    const distance = (/** @type {Spot} */ { left, top }) => Math.hypot(left - x, top - y);
    return this.spots.filter((spot) => distance(spot) < spot.size + 6).sort((a, b) => distance(a) - distance(b))[0]?.entity ?? null;
  }

  draw() {
    if (this.canvas.clientWidth > 0 && this.canvas.clientHeight > 0) this.spots = this.view.draw(this.canvas);
  }

  /** A card tells only of the selected entity. */
  writeTexts() {
    const { scene, selected } = this.session;
    for (const { run, now, figures } of this.cards) {
      setText(now, this.describe(run));
      if (selected !== this.selected) figures.replaceChildren(...scene.figuresOf(selected, run).map(figureOf));
    }
    this.selected = selected;
    if (this.cards.length > 0) setText(this.place, this.describePlace());
  }

  /** @param {Run} run */
  describe(run) {
    const { scene, selected, time } = this.session;
    const pose = run.poseOf(selected, time);
    if (!pose) return selected ? "not in the world" : "";
    const other = scene.truth ?? scene.runs.find((/** @type {Run} */ candidate) => candidate !== run);
    const there = other?.poseOf(selected, time);
    const gap = there ? ` · ${Math.hypot(pose.x - there.x, pose.y - there.y, pose.z - there.z).toFixed(2)} m from ${other.name}` : "";
    return `${pose.speed.toFixed(1)} m/s${gap}`;
  }

  /** The selected entity's position, as the game gives it. */
  describePlace() {
    const pose = this.view.runs[0].poseOf(this.session.selected, this.session.time);
    if (!pose) return "";
    const origin = [pose.x - BLOCK * (pose.cell >>> 24), pose.y - BLOCK * ((pose.cell >>> 16) & 255), pose.z];
    const heading = Math.round((pose.heading / TURN) * 360 + 360) % 360;
    return `${formatId(pose.cell)} [${origin.map((metres) => metres.toFixed(2)).join(", ")}] ${heading}°`;
  }
}

class Panes {
  /** @type {Pane[]} */
  panes = [];
  /** What the panes were made for. */
  layout = "";

  /**
   * @param {Session} session
   * @param {Stage | null} stage
   */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
  }

  fit() {
    const { clientWidth, clientHeight } = this.panes[this.panes.length - 1].canvas;
    this.session.fit(clientWidth, clientHeight);
  }

  writeTexts() {
    const { session } = this;
    const { scene, switches } = session;
    const stage = switches.solid ? this.stage : null;
    const layout = `${session.scenes.indexOf(scene)} ${switches.overlay} ${stage !== null}`;
    if (layout !== this.layout) {
      this.layout = layout;
      /** @type {Run[][]} */
      const groups = switches.overlay ? [scene.runs] : scene.runs.map((/** @type {Run} */ run) => [run]);
      this.panes.forEach((pane) => pane.root.remove());
      this.panes = groups.map((runs) => new Pane(session, stage ? new SolidView(session, runs, stage) : new MapView(session, runs), runs));
      if (stage) this.panes.push(new Pane(session, new MapView(session, scene.runs), []));
      byId("panes").append(...this.panes.map((pane) => pane.root));
    }
    this.panes.forEach((pane) => pane.writeTexts());
  }

  draw() {
    if (this.session.switches.solid) this.stage?.begin(this.session.playing);
    this.panes.forEach((pane) => pane.draw());
  }
}

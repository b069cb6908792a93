// The maps: one for each run, or one for all of them. They share the session's camera.

/** A press that moves fewer pixels than this is a click. */
const DRAG_PIXELS = 4;

class Pane {
  figures = [];

  constructor(session, runs) {
    this.session = session;
    this.runs = runs;
    this.root = byId("pane").content.firstElementChild.cloneNode(true);
    this.canvas = this.root.querySelector("canvas");
    this.canvas.setAttribute("aria-label", `Map: ${runs.map((run) => run.name).join(" and ")}`);
    this.root.querySelector(".cards").append(...runs.map(Pane.card));
    this.listen();
  }

  static card(run) {
    const figures = run.figures.map(({ label, value }) => element("div", "", element("dt", "", label), element("dd", "", value)));
    return tinted(element("div", "card", element("h2", "", run.name), element("span", "now"), element("dl", "", ...figures)), run);
  }

  listen() {
    const { canvas, session } = this;
    let press = null;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      press = { x: event.clientX, y: event.clientY, dragged: false };
    };
    canvas.onpointermove = (event) => {
      if (!press) {
        session.hover(this.entityAt(event));
        canvas.classList.toggle("pointing", session.hovered !== null);
      } else if (press.dragged || Math.hypot(event.clientX - press.x, event.clientY - press.y) >= DRAG_PIXELS) {
        session.pan(event.clientX - press.x, event.clientY - press.y);
        press = { x: event.clientX, y: event.clientY, dragged: true };
      }
    };
    canvas.onpointerup = (event) => {
      const entity = press && !press.dragged && this.entityAt(event);
      if (entity) session.select(entity, false);
      press = null;
    };
    canvas.onpointercancel = () => (press = null);
    canvas.onpointerleave = () => session.hover(null);
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
      session.zoom(Math.exp(-pixels / 500), event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2);
    }, { passive: false });
  }

  entityAt(event) {
    const distance = ({ left, top }) => Math.hypot(left - event.offsetX, top - event.offsetY);
    const hits = this.figures.filter((figure) => distance(figure) < figure.size + 6);
    return hits.sort((a, b) => distance(a) - distance(b))[0]?.entity ?? null;
  }

  draw() {
    const { scene, camera } = this.session;
    const view = new Projection(camera, this.canvas.clientWidth, this.canvas.clientHeight);
    const pen = freshPen(this.canvas);
    scene.terrain.draw(pen, view);
    drawGrid(pen, view);
    scene.structures.draw(pen, view);
    this.figures = new Figures(pen, view, this.session).draw(this.runs, this.covered());
    drawScaleBar(pen, view);
  }

  writeTexts() {
    this.root.querySelectorAll(".now").forEach((node, index) => setText(node, this.describe(this.runs[index])));
    setText(this.root.querySelector(".place"), this.place());
  }

  /** The boxes on the map that the cards lie over. */
  covered() {
    const map = this.canvas.getBoundingClientRect();
    const cards = [...this.root.querySelectorAll(".card")].map((card) => card.getBoundingClientRect());
    return cards.map(({ x, y, width, height }) => ({ x: x - map.x, y: y - map.y, width, height }));
  }

  describe(run) {
    const { scene, selected, time } = this.session;
    const pose = run.poseOf(selected, time);
    if (!pose) return selected ? "not in the world" : "";
    const other = scene.truth ?? scene.runs.find((candidate) => candidate !== run);
    const there = other?.poseOf(selected, time);
    const gap = there ? ` · ${Math.hypot(pose.x - there.x, pose.y - there.y, pose.z - there.z).toFixed(2)} m from ${other.name}` : "";
    return `${pose.speed.toFixed(1)} m/s${gap}`;
  }

  /** The selected entity's position, as the game gives it. */
  place() {
    const pose = this.runs[0].poseOf(this.session.selected, this.session.time);
    if (!pose) return "";
    const origin = [pose.x - BLOCK * (pose.cell >>> 24), pose.y - BLOCK * ((pose.cell >>> 16) & 255), pose.z];
    const heading = Math.round((pose.heading / TURN) * 360 + 360) % 360;
    return `${formatId(pose.cell)} [${origin.map((metres) => metres.toFixed(2)).join(", ")}] ${heading}°`;
  }
}

class Panes {
  panes = [];

  constructor(session) {
    this.session = session;
  }

  fit() {
    const { clientWidth, clientHeight } = this.panes[0].canvas;
    this.session.fit(clientWidth, clientHeight);
  }

  draw() {
    const { scene, switches } = this.session;
    if (scene !== this.scene || switches.overlay !== this.overlay) {
      this.scene = scene;
      this.overlay = switches.overlay;
      const groups = switches.overlay ? [scene.runs] : scene.runs.map((run) => [run]);
      this.panes = groups.map((runs) => new Pane(this.session, runs));
      byId("panes").replaceChildren(...this.panes.map((pane) => pane.root));
    }
    this.panes.forEach((pane) => pane.draw());
    this.panes.forEach((pane) => pane.writeTexts());
  }
}

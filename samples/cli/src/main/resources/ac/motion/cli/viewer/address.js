// Keeps the whole view in the address after "#", so that a moment can be bookmarked or passed on with the file.

class Address {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    addEventListener("hashchange", (event) => this.read(event.newURL));
    byId("copy").onclick = () => this.copy();
  }

  /** Goes to the view that the address names, and pauses there. Returns whether it named a time. */
  read(address = location.href) {
    const { session } = this;
    const { camera, orbit, switches } = session;
    const given = new URLSearchParams(new URL(address).hash.slice(1));
    const numbers = (/** @type {string} */ name) => {
      const values = given.get(name)?.split(",").map((text) => (text ? Number(text) : NaN)) ?? [];
      return values.every(Number.isFinite) ? values : [];
    };
    const [[number], [id], [zoom], [time], [speed], [span], [message]] = ["case", "entity", "zoom", "t", "speed", "span", "message"].map(numbers);
    const [centre, eye] = ["centre", "eye"].map(numbers);
    if (session.scenes[number - 1]) session.open(session.scenes[number - 1]);
    const entity = session.scene.entities.find((member) => member.id >>> 0 === id);
    if (entity) session.select(entity, true);
    const on = given.get("on")?.split(",");
    if (on) Object.keys(switches).forEach((name) => (switches[name] = on.includes(name)));
    if (zoom > 0) camera.zoom = clamp(zoom, ZOOM.least, ZOOM.most);
    if (centre.length === 3) camera.centreOn({ x: centre[0], y: centre[1], z: centre[2] });
    if (eye.length === 3) orbit.set(eye[0], eye[1], eye[2]);
    if (SPEEDS.includes(speed)) session.setSpeed(speed);
    if (span > 0) session.setSpan(span);
    const [order, tab] = [given.get("order") ?? "", given.get("tab") ?? ""];
    if (Object.hasOwn(ORDERS, order)) session.set({ order });
    if (tab === "entities" || (tab === "cases" && session.scenes.length > 1)) session.set({ tab });
    session.set({ search: given.get("search") ?? "" });
    if (time === undefined) return false;
    session.setPlaying(false);
    session.seek(time);
    session.set({ message: message ?? -1 });
    return true;
  }

  write() {
    const { scenes, scene, selected, time, camera, orbit, switches, speed, span, order, tab, search } = this.session;
    const text = (/** @type {number[]} */ ...values) => values.map((value) => Number(value.toFixed(6))).join(",");
    const view = {
      t: text(time),
      case: scenes.length > 1 && scenes.indexOf(scene) + 1,
      entity: selected && formatId(selected.id),
      message: this.session.currentMessage() >= 0 && String(this.session.currentMessage()),
      zoom: text(camera.zoom),
      centre: text(camera.x, camera.y, camera.level),
      eye: text(orbit.bearing, orbit.dip, orbit.distance),
      on: Object.keys(switches).filter((name) => switches[name]).join(",") || "none",
      speed,
      span: text(span),
      order,
      tab,
      search: encodeURIComponent(search),
    };
    history.replaceState(null, "", `#${Object.entries(view).filter(([, value]) => value).map((pair) => pair.join("=")).join("&")}`);
  }

  async copy() {
    const button = byId("copy");
    this.write();
    try {
      await navigator.clipboard.writeText(location.href);
      setText(button, "Copied");
      setTimeout(setText, 1500, button, "Copy link");
    } catch {
      prompt("The browser does not let this page copy. Here is the link:", location.href);
    }
  }

  /** Writes the view once it has been still for a moment, because browsers ration changes of address. */
  draw() {
    clearTimeout(this.timer);
    if (!this.session.playing) this.timer = setTimeout(() => this.write(), 400);
  }
}

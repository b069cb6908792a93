// Keeps the view in the address after "#", so that a moment can be bookmarked or passed on with the file.

class Address {
  constructor(session) {
    this.session = session;
    addEventListener("hashchange", () => this.read());
  }

  /** Goes to the view that the address names, and pauses there. Returns whether it named one. */
  read() {
    const { session } = this;
    const given = new URLSearchParams(location.hash.slice(1));
    const number = (name) => (given.get(name) && Number.isFinite(Number(given.get(name))) ? Number(given.get(name)) : null);
    const scene = session.scenes[number("case") - 1];
    if (scene) session.open(scene);
    const entity = session.scene.entities.find(({ id }) => id >>> 0 === number("entity"));
    if (entity) session.select(entity, true);
    if (number("zoom") > 0) session.zoom(number("zoom") / session.camera.zoom);
    if (number("t") === null) return false;
    session.setPlaying(false);
    session.seek(number("t"));
    return true;
  }

  /** Writes the view once it has been still for a moment, because browsers ration changes of address. */
  draw() {
    clearTimeout(this.timer);
    if (this.session.playing) return;
    this.timer = setTimeout(() => {
      const { scenes, scene, selected, time, camera } = this.session;
      const view = new URLSearchParams({ t: time.toFixed(2), zoom: Number(camera.zoom.toPrecision(3)) });
      if (scenes.length > 1) view.set("case", scenes.indexOf(scene) + 1);
      if (selected) view.set("entity", formatId(selected.id));
      history.replaceState(null, "", `#${view}`);
    }, 400);
  }
}

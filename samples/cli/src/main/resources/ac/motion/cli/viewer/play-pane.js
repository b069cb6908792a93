// One world's view of the game: in three dimensions or, with no WebGL, on a map.

/** @typedef {Point & { id: number, heading: number, grounded: boolean, parts: number[] }} Drawn a body as the server sends it */
/** @typedef {{ id: number, kind: string, scale: number, figure: Outfit }} Role */
/** @typedef {{ scenery: Scenery, cast: Role[], stage: Stage | null }} Setting */
/** @typedef {Actor & { time: number }} Moment the player at one time */

/** For how many seconds a pane remembers where the player was. */
const MEMORY = 4;

class PlayPane {
  /** @type {Map<number, number>} the height of the ground that each body last stood on */
  grounds = new Map();
  /** @type {Actor[]} */
  actors = [];
  /** @type {Moment[]} oldest first */
  past = [];
  /** The height of the ground as the camera has it, which takes a step gently. */
  floor = NaN;

  /**
   * @param {string} id of its element
   * @param {string} colour of the player in it
   * @param {Setting} setting
   * @param {Orbit} orbit
   */
  constructor(id, colour, setting, orbit) {
    this.colour = colour;
    this.setting = setting;
    this.orbit = orbit;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId(id).querySelector("canvas"));
    this.caption = byId(id).querySelector(".now");
    listenToGestures(this.canvas, { drag: (right, down) => orbit.drag(right, down), zoom: (factor) => orbit.zoomBy(factor) });
  }

  /**
   * @param {Drawn[]} bodies
   * @param {number} time
   */
  take(bodies, time) {
    this.actors = bodies.flatMap(({ id, x, y, z, heading, grounded, parts }) => {
      const role = this.setting.cast.find((member) => member.id === id);
      if (!role) return [];
      const ground = grounded ? z : Math.min(z, this.grounds.get(id) ?? z);
      const colour = role.kind === "player" ? this.colour : role.kind === "object" ? COLOURS.door : COLOURS[role.kind];
      this.grounds.set(id, ground);
      return [{ ...role, x, y, z, heading, lift: z - ground, colour, parts: parts.map((value) => value * MILLI) }];
    });
    const player = this.actors.find(({ kind }) => kind === "player");
    if (player && !(time <= this.past[this.past.length - 1]?.time)) this.past.push({ ...player, time });
    while (this.past[0]?.time < time - MEMORY) this.past.shift();
  }

  /**
   * The player at a time within its memory, or as near to that as it has.
   * @param {number} time
   * @returns {Moment}
   */
  playerAt(time) {
    const next = this.past.findIndex((moment) => moment.time >= time);
    if (next <= 0) return this.past[next < 0 ? this.past.length - 1 : 0];
    const [from, to] = [this.past[next - 1], this.past[next]];
    const share = (time - from.time) / (to.time - from.time);
    const blend = (/** @type {"x" | "y" | "z" | "lift"} */ key) => from[key] + share * (to[key] - from[key]);
    return { ...(share < 0.5 ? from : to), x: blend("x"), y: blend("y"), z: blend("z"), lift: blend("lift"), time };
  }

  /**
   * @param {Moment} subject that the camera follows
   * @param {number} bearing that is added to the orbit's, in degrees
   * @param {Actor[]} ghosts
   * @param {Point[][]} routes
   * @param {number} seconds since the last frame
   */
  draw(subject, bearing, ghosts, routes, seconds) {
    const { scenery, stage } = this.setting;
    const ground = subject.z - subject.lift;
    this.floor = Math.abs(ground - this.floor) < 5 ? ground + (this.floor - ground) * Math.exp(-8 * seconds) : ground;
    const actors = [...this.actors, ...ghosts];
    if (!stage) return this.drawMap(subject, actors, routes);
    /** @type {Marker[]} */
    const trail = ghosts.length === 0 ? [] : this.past.map(({ x, y, z, time }) =>
      ({ x, y, z, shape: "dot", size: 0.04 * Math.min(1, 1 - (subject.time - time) / MEMORY), colour: this.colour }));
    const orbit = new Orbit(bearing + this.orbit.bearing, this.orbit.dip, this.orbit.distance);
    const markers = [...trail, ...routes.flatMap(routeMarkers)];
    stage.draw(this.canvas, { scenery, subject: { ...subject, lift: subject.z - this.floor }, orbit, actors, markers });
  }

  /**
   * @param {Point} centre
   * @param {Actor[]} actors
   * @param {Point[][]} routes
   */
  drawMap({ x, y, z }, actors, routes) {
    const { canvas, setting: { scenery } } = this;
    const view = new Projection({ x, y, level: z, zoom: 160 / this.orbit.distance }, canvas.clientWidth, canvas.clientHeight);
    const pen = freshPen(canvas);
    scenery.terrain.draw(pen, view);
    drawGrid(pen, view);
    scenery.structures.draw(pen, view);
    routes.forEach((route) => drawRoute(pen, view, route));
    for (const actor of actors) {
      view.inMetresFrom(pen, actor.x, actor.y, () => {
        const size = actor.scale * (1 + 0.15 * actor.lift);
        pen.rotate(-actor.heading);
        pen.scale(size, size);
        Object.assign(pen, { fillStyle: actor.colour, globalAlpha: actor.ghost ? 0.4 : 1 });
        if (actor.kind !== "object") return pen.fill(new Path2D("M0 .6 L.45 -.45 L0 -.2 L-.45 -.45Z"));
        // A door: its one part turns about its hinge.
        pen.translate(actor.parts[0], actor.parts[1]);
        pen.rotate(2 * Math.atan2(actor.parts[5], actor.parts[6]));
        pen.fillRect(0, -0.08, 2, 0.16);
      });
    }
    drawScaleBar(pen, view);
  }
}

// What a pane shows: a map, or a 3-D view. Each follows the selected entity as its own run has it.

/**
 * @typedef {{ x: number, y: number, z: number, heading: number, lift: number, cell: number, speed: number,
 *   course: number, motion: string }} Place an entity's pose in a run
 */

/** @typedef {{ entity: Member, left: number, top: number, size: number }} Spot where an entity can be clicked */

/** For how many seconds a server's position stands as a ghost. */
const GHOST_SECONDS = 2;

/** @param {Run[]} runs */
const namesOf = (runs) => runs.map((run) => run.name).join(" and ");

class MapView {
  /**
   * @param {Session} session
   * @param {Run[]} runs
   */
  constructor(session, runs) {
    this.session = session;
    this.runs = runs;
    this.title = `Map: ${namesOf(runs)}`;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @returns {Spot[]}
   */
  draw(canvas) {
    const { scene, camera } = this.session;
    const { x, y, z } = this.session.centreFor(this.runs[0]);
    const view = new Projection({ x, y, level: z, zoom: camera.zoom }, canvas.clientWidth, canvas.clientHeight);
    const pen = freshPen(canvas);
    scene.terrain.draw(pen, view);
    drawGrid(pen, view);
    scene.structures.draw(pen, view);
    const spots = new Figures(pen, view, this.session).draw(this.runs);
    drawScaleBar(pen, view);
    return spots;
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.session.pan(right, down, this.runs[0]);
  }

  /**
   * @param {number} factor
   * @param {number} right pixels from the middle
   * @param {number} down
   */
  zoom(factor, right, down) {
    this.session.zoom(factor, right, down);
  }
}

class SolidView {
  /**
   * @param {Session} session
   * @param {Run[]} runs
   * @param {Stage} stage
   */
  constructor(session, runs, stage) {
    this.session = session;
    this.runs = runs;
    this.stage = stage;
    this.title = `3-D view: ${namesOf(runs)}`;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @returns {Spot[]}
   */
  draw(canvas) {
    const { scene, orbit, time, selected } = this.session;
    const subject = this.session.centreFor(this.runs[0]);
    const isNear = (/** @type {Place | null} */ pose) => pose && Math.hypot(pose.x - subject.x, pose.y - subject.y, pose.z - subject.z) < SIGHT;
    const present = this.runs.flatMap((run) => scene.entities.map((entity) => ({ entity, run, pose: run.poseOf(entity, time) })))
      .filter(({ entity, pose }) => isNear(pose) && (entity === selected || pose.motion !== NOT_DRAWN));
    const byRun = (/** @type {Member} */ entity) => entity === selected || (this.runs.length > 1 && entity.kind !== "object");
    const actors = present.map(({ entity, run, pose }) => this.actor(entity, run, pose, byRun(entity) ? run.colour : COLOURS[entity.kind]));
    const markers = selected ? [...this.runs.flatMap((run) => this.trail(selected, run)), ...this.marks(selected)] : [];
    present.forEach(({ entity, run }) => markers.push(...routeMarkers(run.tracks.get(entity.id).routeAt(time))));
    const project = this.stage.draw(canvas, { scenery: scene, subject, orbit, actors: [...actors, ...this.ghosts()], markers });
    const spots = present.flatMap(({ entity, run, pose }) => {
      const half = entity.kind === "player" || entity.kind === "creature" ? 0.95 * entity.scale : 0.25;
      const seen = project({ x: pose.x, y: pose.y, z: pose.z + half });
      // Only those that are near get a label.
      return seen ? [{ entity, run, pose, ...seen, size: half * seen.metre, alpha: seen.metre > 14 ? 1 : 0 }] : [];
    });
    new Figures(freshPen(canvas), { shows: () => true, zoom: ZOOM.first }, this.session).labels(spots.filter(({ run }) => run === this.runs[0]));
    return spots;
  }

  /**
   * @param {Member} entity
   * @param {Run} run
   * @param {Place} pose
   * @param {string} colour
   * @returns {Actor}
   */
  actor(entity, run, pose, colour) {
    const { kind, scale, figure } = entity;
    return { ...pose, kind, scale, figure, colour, parts: run.tracks.get(entity.id).parts.at(this.session.time, figure) };
  }

  /**
   * The truth if it is known, and otherwise the selected entity's latest position from the server.
   * @returns {Actor[]}
   */
  ghosts() {
    const { scene: { truth, entities }, time, selected, switches } = this.session;
    if (!switches.ghost || !selected) return [];
    if (truth) {
      return entities.flatMap((entity) => {
        const pose = truth.poseOf(entity, time);
        return pose ? [{ ...this.actor(entity, truth, pose, COLOURS.truth), ghost: true }] : [];
      });
    }
    const { marks, kind, scale, figure } = selected;
    const row = marks.rowAt(time);
    if (row < 0 || time - marks.t[row] > GHOST_SECONDS) return [];
    const place = { x: marks.x[row], y: marks.y[row], z: marks.z[row], heading: marks.heading[row], lift: 0 };
    return [{ ...place, kind, scale, figure, parts: figure.rest, colour: COLOURS.mark, ghost: true }];
  }

  /**
   * A dot for each tick, and an arrow for the way that it is going, which need not be the way that it faces.
   * @param {Member} entity
   * @param {Run} run
   * @returns {Marker[]}
   */
  trail(entity, run) {
    const { time, switches } = this.session;
    const pose = run.poseOf(entity, time);
    if (!switches.trails || !pose) return [];
    const { poses } = run.tracks.get(entity.id);
    /** @type {Marker[]} */
    const markers = [];
    for (let row = poses.rowAt(time); poses.t[row] > time - TRAIL_SECONDS; row--) {
      const size = 0.04 * (1 - (time - poses.t[row]) / TRAIL_SECONDS);
      markers.push({ x: poses.x[row], y: poses.y[row], z: poses.z[row], shape: "dot", size, colour: run.colour });
    }
    for (let n = 0; n < Math.min(3, Math.floor(Math.sqrt(2 * pose.speed))); n++) {
      const reach = 0.7 + 0.22 * n;
      const at = { x: pose.x + reach * Math.sin(pose.course), y: pose.y + reach * Math.cos(pose.course), z: pose.z - pose.lift };
      markers.push({ ...at, shape: "arrow", size: 0.24, heading: pose.course, colour: run.colour });
    }
    return markers;
  }

  /**
   * The server's positions, and where the referee found something.
   * @param {Member} entity
   * @returns {Marker[]}
   */
  marks(entity) {
    const { scene, time, switches } = this.session;
    const { marks } = entity;
    if (!switches.marks) return [];
    /** @type {Marker[]} */
    const markers = scene.findingsOf(entity).map((/** @type {Point} */ { x, y, z }) => ({ x, y, z: z + 0.3, shape: "diamond", size: 0.25, colour: COLOURS.alarm }));
    for (let row = marks.rowAt(time); marks.t[row] > time - TRAIL_SECONDS; row--) {
      markers.push({ x: marks.x[row], y: marks.y[row], z: marks.z[row] + 0.03, shape: "diamond", size: 0.07, colour: COLOURS.mark });
    }
    return markers;
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.session.orbit.drag(right, down);
    this.session.changed();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.session.orbit.zoomBy(factor);
    this.session.changed();
  }
}

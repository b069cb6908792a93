// @ts-nocheck
// All that the user can change: the scene, the clock, the selection, the camera and the switches.

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** What "fit" takes in, in metres. A dungeon and the outdoors lie kilometres apart. */
const NEARBY = 400;

/** In seconds. */
const LONG_WAIT = 5;

class Session {
  camera = new Camera();
  time = 0;
  speed = 1;
  playing = false;
  /** @type {Member | null} */
  selected = null;
  /** @type {Member | null} */
  hovered = null;
  orbit = new Orbit(-32, 15, 5.6);
  /** @type {Record<string, boolean>} */
  switches = { solid: true, follow: true, overlay: false, ghost: true, trails: true, marks: true, names: true, tour: false };
  /** The seconds that the plot shows at once. */
  span = 20;
  /** The sidebar's tab, and how its list is sorted and searched. */
  tab = "entities";
  order = "kind";
  search = "";
  /** The row of the message that was last chosen. It tells apart those that came at the same time. */
  message = -1;

  /** `changed` is called whenever the page needs to be drawn again. */
  constructor(scenes, changed) {
    this.scenes = scenes;
    this.changed = changed;
    if (scenes[0].truth) this.camera.zoom = 1.5 * ZOOM.first;
    else this.orbit.set(-32, 28, 11);
    if (scenes.length > 1) this.tab = "cases";
    /** @type {Scene} */
    this.scene = scenes.find((scene) => scene.opensFirst) ?? scenes[0];
    this.open(this.scene);
    if (this.selected && scenes.length === 1) this.skipFirstWait();
  }

  /** A capture starts with a long wait at the login, so it opens just before its player sets off. */
  skipFirstWait() {
    const { poses, speeds } = this.scene.trackOf(this.selected);
    const setsOff = poses.t[speeds.findIndex((speed) => speed > 1)];
    if (setsOff > this.time + LONG_WAIT) this.seek(setsOff - 1);
  }

  open(scene) {
    this.scene = scene;
    this.time = 0;
    this.hovered = null;
    this.select(scene.entities[0] ?? null, true);
  }

  /** Selects an entity. To visit it is also to follow it, at a time when it is in the world. */
  select(entity, visit) {
    this.selected = entity;
    if (entity && visit) {
      this.switches.follow = true;
      this.time = this.scene.trackOf(entity).nearestPresence(this.time);
    }
    this.seek(this.time);
  }

  /** Changes fields that nothing else depends on. */
  set(fields) {
    Object.assign(this, fields);
    this.changed();
  }

  /** The row of the selected entity's latest message, or -1. */
  currentMessage() {
    const messages = this.selected?.messages;
    const latest = messages?.rowAt(this.time) ?? -1;
    return latest >= 0 && messages.t[this.message] === messages.t[latest] ? this.message : latest;
  }

  /** Pauses at one of the selected entity's messages, if it has that row. */
  showMessage(row) {
    const note = this.selected?.messages.all[row];
    if (!note) return;
    this.playing = false;
    this.message = row;
    this.seek(note.t);
  }

  /** Goes on (1) or back (-1) to the selected entity's nearest large correction, and round at the ends. */
  stepLarge(direction) {
    const inOrder = this.selected?.messages.largeRows ?? [];
    const rows = direction > 0 ? inOrder : inOrder.toReversed();
    this.showMessage(rows.find((row) => direction * (row - this.currentMessage()) > 0) ?? rows[0]);
    this.tab = "entities";
  }

  /** What is in the middle of a view of a run: the selected entity as that run has it, while it is followed. */
  centreFor(run) {
    const { x, y, level } = this.camera;
    return (this.switches.follow && run.poseOf(this.selected, this.time)) || { x, y, z: level, lift: 0 };
  }

  hover(entity) {
    if (entity === this.hovered) return;
    this.hovered = entity;
    this.changed();
  }

  seek(time) {
    this.time = clamp(time, 0, this.scene.duration);
    const pose = this.selected && this.scene.trackOf(this.selected).at(this.time);
    if (pose && this.switches.follow) this.camera.centreOn(pose);
    else if (pose) this.camera.level = pose.z - pose.lift;
    this.changed();
  }

  stepTicks(count) {
    this.playing = false;
    this.seek((Math.round(this.time / this.scene.tick) + count) * this.scene.tick);
  }

  setPlaying(playing) {
    this.playing = playing;
    this.seek(playing && this.time >= this.scene.duration ? 0 : this.time);
  }

  setSpeed(speed) {
    this.speed = speed;
    this.changed();
  }

  setSpan(seconds) {
    this.set({ span: clamp(seconds, 1, 300) });
  }

  shiftSpeed(steps) {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.speed) + steps, 0, SPEEDS.length - 1)]);
  }

  toggle(name) {
    this.switches[name] = !this.switches[name];
    this.seek(this.time);
  }

  /** Lets so many seconds of the user's time pass. A replay stops at its end; cases repeat or go on to the next. */
  advance(seconds) {
    const time = this.time + seconds * this.speed;
    if (time < this.scene.duration) {
      this.seek(time);
    } else if (this.scenes.length === 1) {
      this.playing = false;
      this.seek(time);
    } else if (this.switches.tour) {
      this.open(this.scenes[(this.scenes.indexOf(this.scene) + 1) % this.scenes.length]);
    } else {
      this.seek(0);
    }
  }

  pan(right, down, run) {
    this.camera.centreOn(this.centreFor(run));
    this.switches.follow = false;
    this.camera.pan(right, down);
    this.changed();
  }

  zoom(factor, right, down) {
    if (this.switches.follow) this.camera.zoomBy(factor);
    else this.camera.zoomBy(factor, right, down);
    this.changed();
  }

  /** Shows every entity near the selected one, and that one's path there, on a map of so many pixels. */
  fit(width, height) {
    const points = this.scene.entities.map((entity) => this.scene.trackOf(entity).at(this.time)).filter(Boolean);
    const track = this.selected && this.scene.trackOf(this.selected);
    const centre = track?.at(this.time) ?? points[0] ?? this.camera;
    track?.outline().forEach((point) => points.push(point));
    this.switches.follow = false;
    this.camera.fit(points.filter(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < NEARBY), width, height);
    this.changed();
  }
}

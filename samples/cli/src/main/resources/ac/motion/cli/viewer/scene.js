// @ts-nocheck
// The page's data: scenes, each with its entities and one run for each profile.

const MARK_COLUMNS = { t: MILLI, x: MILLI, y: MILLI, z: MILLI, heading: DECIDEGREE, grounded: 1 };
const KIND_ORDER = ["player", "creature", "missile", "object"];

/**
 * @typedef {object} Member an entity of a scene
 * @property {number} id
 * @property {string} name
 * @property {string} kind
 * @property {number} radius
 * @property {number} scale
 * @property {Outfit} figure
 * @property {Series & Record<keyof MARK_COLUMNS, Float64Array>} marks the server's positions
 * @property {Messages} messages
 */

async function loadPage() {
  const data = await unpack("data");
  const wardrobe = new Wardrobe(data.wardrobe);
  return { title: data.title, scenes: data.scenes.map((scene) => new Scene(scene, wardrobe)) };
}

/** One world's view of a scene. */
class Run {
  constructor(data, colour, wardrobe) {
    this.name = data.name;
    this.figures = data.figures;
    this.worldFigures = data.worldFigures;
    this.colour = colour;
    this.tracks = new Map(data.tracks.map((track) => [track.id, new Track(track, data.motions, wardrobe)]));
  }

  poseOf(entity, time) {
    return this.tracks.get(entity?.id)?.at(time) ?? null;
  }
}

class Scene {
  constructor(data, wardrobe) {
    this.name = data.name;
    this.variant = data.variant;
    this.about = data.about;
    this.opensFirst = data.opensFirst;
    this.focus = data.focus;
    this.duration = data.duration * MILLI;
    this.tick = data.tick * MILLI;
    this.runs = data.runs.map((run, index) => new Run(run, index === 0 ? COLOURS.first : COLOURS.second, wardrobe));
    this.truth = data.truth ? new Run(data.truth, COLOURS.truth, wardrobe) : null;
    this.allRuns = this.truth ? [this.truth, ...this.runs] : this.runs;
    this.terrain = new Terrain(data.scenery.blocks);
    this.structures = new Structures(data.scenery.structures);
    /** @type {Member[]} */
    this.entities = data.entities.map((entity) => ({
      ...entity,
      name: entity.name || `Unnamed ${entity.kind}`,
      marks: new Series(entity.marks, MARK_COLUMNS),
      figure: wardrobe.figures.get(entity.figure),
      messages: new Messages(entity.messages, data.runs.length),
    }));
    const rank = (entity) => (entity.id === data.focus ? -1 : KIND_ORDER.indexOf(entity.kind));
    this.entities.sort((a, b) => rank(a) - rank(b) || this.trackOf(b).travelled - this.trackOf(a).travelled);
  }

  /** The scores of a run if they are this entity's, and otherwise its corrections. */
  figuresOf(entity, run) {
    if (!entity) return [];
    return entity.id === this.focus && run.figures.length > 0 ? run.figures : entity.messages.figures(this.runs.indexOf(run));
  }

  /** Where an entity was at each of the referee's findings. */
  findingsOf(entity) {
    return entity.messages.findings.map(({ t }) => this.trackOf(entity).at(t)).filter(Boolean);
  }

  /** An entity's track in the first run that has one. The camera and the list go by it. */
  trackOf(entity) {
    return this.runs.map((run) => run.tracks.get(entity.id)).find(Boolean);
  }
}

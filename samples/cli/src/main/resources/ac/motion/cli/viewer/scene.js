// The page's data: scenes, each with its entities and one run for each profile.

const MARK_COLUMNS = { t: MILLI, x: MILLI, y: MILLI, grounded: 1 };
const KIND_ORDER = ["player", "creature", "missile", "object"];

async function loadPage() {
  const text = atob(byId("data").textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return { title: data.title, scenes: data.scenes.map((scene) => new Scene(scene)) };
}

/** One world's view of a scene. */
class Run {
  constructor(data, colour) {
    this.name = data.name;
    this.figures = data.figures;
    this.colour = colour;
    this.tracks = new Map(data.tracks.map((track) => [track.id, new Track(track, data.motions)]));
  }

  poseOf(entity, time) {
    return this.tracks.get(entity?.id)?.at(time) ?? null;
  }
}

class Scene {
  constructor(data) {
    this.name = data.name;
    this.variant = data.variant;
    this.about = data.about;
    this.duration = data.duration * MILLI;
    this.tick = data.tick * MILLI;
    this.runs = data.runs.map((run, index) => new Run(run, index === 0 ? COLOURS.first : COLOURS.second));
    this.truth = data.truth ? new Run(data.truth, COLOURS.truth) : null;
    this.allRuns = this.truth ? [this.truth, ...this.runs] : this.runs;
    this.terrain = new Terrain(data.scenery.blocks);
    this.structures = new Structures(data.scenery.structures);
    this.entities = data.entities.map((entity) => ({
      ...entity,
      name: entity.name || `Unnamed ${entity.kind}`,
      marks: new Series(entity.marks, MARK_COLUMNS),
    }));
    const rank = (entity) => (entity.id === data.focus ? -1 : KIND_ORDER.indexOf(entity.kind));
    this.entities.sort((a, b) => rank(a) - rank(b) || this.trackOf(b).travelled - this.trackOf(a).travelled);
  }

  /** An entity's track in the first run that has one. The camera and the list go by it. */
  trackOf(entity) {
    return this.runs.map((run) => run.tracks.get(entity.id)).find(Boolean);
  }
}

// @ts-nocheck
// Rooms, buildings and props, as a floor plan.

/** How far above or below the camera's level something indoors still counts as the same storey, in metres. */
const STOREY = 4;

class Structures {
  constructor(structures) {
    this.all = structures;
  }

  static outline(corners) {
    const path = new Path2D();
    for (let i = 0; i < corners.length; i += 3) path.lineTo(corners[i] / 100, corners[i + 1] / 100);
    path.closePath();
    return path;
  }

  /** Each face is x, y and z of each corner, in centimetres. */
  static faces(rows) {
    return rows.map((corners) => {
      const heights = corners.filter((_, i) => i % 3 === 2);
      return { low: Math.min(...heights) / 100, high: Math.max(...heights) / 100, path: Structures.outline(corners) };
    });
  }

  static shapesOf(structure) {
    const rounds = structure.rounds.map(([x, y, , radius]) => {
      const path = new Path2D();
      path.arc(x / 100, y / 100, radius / 100, 0, TURN);
      return path;
    });
    return { floors: Structures.faces(structure.floors), walls: Structures.faces(structure.walls), rounds };
  }

  draw(pen, view) {
    const seen = this.all.filter(({ x, y, reach }) => view.shows(x, y, reach) && reach * view.zoom > 1);
    const each = (draw) => seen.forEach((structure) => {
      structure.shapes ??= Structures.shapesOf(structure);
      view.inMetresFrom(pen, structure.x, structure.y, () => draw(structure.shapes, structure.indoors));
    });
    const isNear = (face) => face.low < view.level + STOREY / 2 && face.high > view.level - STOREY;
    // A lintel is above the head, so leaving it faint keeps its doorway open.
    const isInTheWay = (face) => face.low < view.level + 1.8 && face.high > view.level + 0.1;

    pen.lineJoin = "round";
    pen.lineWidth = 1 / view.zoom;
    pen.fillStyle = "#18202c";
    pen.strokeStyle = "#3a485e";
    each(({ floors }, indoors) => indoors && floors.forEach((face) => isNear(face) || pen.fill(face.path)));
    each(({ walls }, indoors) => indoors && walls.forEach((face) => isInTheWay(face) || pen.stroke(face.path)));
    each(({ floors }, indoors) => floors.forEach((face) => {
      if (indoors && !isNear(face)) return;
      const rise = indoors ? clamp((face.low + face.high) / 2 - view.level, -STOREY, STOREY) : STOREY;
      pen.fillStyle = `hsl(216 22% ${20 + 1.8 * rise}%)`;
      pen.fill(face.path);
    }));
    pen.lineWidth = clamp(0.12 * view.zoom, 1, 2.5) / view.zoom;
    pen.fillStyle = "#364254";
    pen.strokeStyle = "#93a5bf";
    each(({ walls, rounds }, indoors) => {
      walls.forEach((face) => (!indoors || isInTheWay(face)) && pen.stroke(face.path));
      rounds.forEach((path) => {
        pen.fill(path);
        pen.stroke(path);
      });
    });
  }
}

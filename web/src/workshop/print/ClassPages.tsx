// Puzzles for a class, several to a page, and their answer key on the last.
import type { JSX } from "preact";
import type { ClassPuzzle, ClassSheet, Sketch } from "../../../generated/solver";
import { Gallery, inGroups, Paper, ROOM } from "./Paper";
import { Diagram, PegKey } from "./pegs";
import { CutOuts, EmptyGrid, SolvedGrid } from "./tiles";

/** The columns and rows of puzzles on a page. */
function arrangement(sketch: Sketch): [number, number] {
  if (sketch.game === "pegs") return [2, 3];
  return [1, sketch.rows > 3 ? 2 : 3];
}

function Task({ sketch }: { sketch: Sketch }): JSX.Element {
  if (sketch.game === "pegs") return <Diagram board={sketch} />;
  const [, rows] = arrangement(sketch);
  const side = Math.min((ROOM.width - 10) / 2, ROOM.height / rows - 10) / sketch.columns;
  return (
    <div class="task">
      <EmptyGrid set={sketch} side={side} />
      <CutOuts tiles={sketch.tiles.filter((tile) => tile.pin == null)} columns={sketch.columns} side={side} />
    </div>
  );
}

function Key({ sketch, solution }: ClassPuzzle): JSX.Element | null {
  if (sketch.game === "pegs" && solution.game === "pegs") {
    return (
      <div class="key">
        <Diagram board={sketch} />
        <ol>
          {solution.steps.map(({ name }, index) => (
            <li key={index}>{name}</li>
          ))}
        </ol>
      </div>
    );
  }
  return sketch.game === "tiles" && solution.game === "tiles" ? (
    <SolvedGrid set={sketch} layout={solution.places} />
  ) : null;
}

export function ClassPages({ title, sheet }: { title: string; sheet: ClassSheet }): JSX.Element {
  const numbered = (draw: (puzzle: ClassPuzzle) => JSX.Element): [string, JSX.Element][] =>
    sheet.puzzles.map((puzzle, index) => [`Puzzle ${index + 1}`, draw(puzzle)]);
  const { sketch } = sheet.puzzles[0] as ClassPuzzle;
  const [columns, rows] = arrangement(sketch);
  const tasks = numbered((puzzle) => <Task sketch={puzzle.sketch} />);
  const keyColumns = sheet.puzzles.length > 6 ? 3 : 2;
  return (
    <>
      {inGroups(tasks, columns * rows).map((figures, page) => (
        <Paper key={page} title={title} rules={sheet.rules}>
          {sketch.game === "pegs" && <PegKey board={sketch} />}
          <Gallery columns={columns} rows={rows} figures={figures} />
        </Paper>
      ))}
      <Paper title={`Answer key: ${title}`}>
        <Gallery columns={keyColumns} rows={keyColumns + 1} figures={numbered((puzzle) => <Key {...puzzle} />)} />
      </Paper>
    </>
  );
}

// From the workshop's sketches and solutions to the drawings' terms.
import type { ComponentChildren, JSX } from "preact";
import type { BoardSketch, Instructions, PlacedTile, SetSketch, Sketch, SketchTile } from "../../generated/solver";
import { type Box, translate, viewBox } from "../draw/geometry";
import { PegPicture, type PictureHole } from "../draw/pegs";
import { Clash, frameBox, placePoint, Tile, TileFrame, type TileLook } from "../draw/tiles";

export type Layout = (PlacedTile | null)[];

/** The holes, with the pegs of the start or else of some later position. */
export function holesOf(board: BoardSketch, pegs?: number[]): PictureHole[] {
  const holes = board.cells.filter((cell) => cell.name != null);
  return holes.map((cell, hole) => ({ ...cell, name: cell.name ?? "", peg: pegs?.includes(hole) ?? cell.peg }));
}

export function sketchLook(tile: SketchTile, turns = 0): TileLook {
  const sides = [...tile.sides.slice(4 - turns), ...tile.sides.slice(0, 4 - turns)];
  return { name: tile.name, sides, pinned: tile.pin != null };
}

export function SetFrame({ set, isNamed }: { set: SetSketch; isNamed: boolean }): JSX.Element {
  const names = isNamed ? { rowNames: set.row_names, columnNames: set.column_names } : {};
  return <TileFrame rows={set.rows} columns={set.columns} rim={set.rim ?? undefined} {...names} />;
}

/** One tile alone, with any marks on it. */
export function LoneTile({ tile, children }: { tile: SketchTile; children?: ComponentChildren }): JSX.Element {
  return (
    <svg class="picture" viewBox="-50 -50 100 100" aria-hidden="true">
      <Tile {...sketchLook(tile)} />
      {children}
    </svg>
  );
}

/** The tiles of a layout, each with a pointer to the side that was entered as its top. */
function LaidTiles({ set, layout }: { set: SetSketch; layout: Layout }): JSX.Element {
  const each = (draw: (laid: PlacedTile) => ComponentChildren): ComponentChildren =>
    layout.map((laid, place) => (
      <g key={place} transform={translate(placePoint(set, place))}>
        {laid && draw(laid)}
      </g>
    ));
  return (
    <>
      {each(({ tile, turns }) => (
        <>
          <Tile {...sketchLook(set.tiles[tile] as SketchTile, turns)} />
          {set.turning && (
            <path d="M-6 -11.5L0 -20l6 8.5z" transform={`rotate(${90 * turns})`} fill="#f3dcb0" stroke="#5c3812" />
          )}
        </>
      ))}
      {each(({ clashes }) => clashes.map((side) => <Clash key={side} side={side} />))}
    </>
  );
}

/** A still picture of a puzzle as it was entered, or of a set as it is solved. */
export function SketchPicture({ sketch, solution }: { sketch: Sketch; solution?: Instructions }): JSX.Element {
  if (sketch.game === "pegs") return <PegPicture grid={sketch.grid} holes={holesOf(sketch)} names />;
  return (
    <svg class="picture" viewBox={viewBox(frameBox(sketch))} aria-hidden="true">
      <SetFrame set={sketch} isNamed={solution !== undefined} />
      {solution?.game === "tiles" ? <LaidTiles set={sketch} layout={solution.places} /> : <EnteredTiles set={sketch} />}
    </svg>
  );
}

export function EnteredTiles({ set }: { set: SetSketch }): JSX.Element {
  return (
    <>
      {set.tiles.map((tile, index) => (
        <g key={index} transform={translate(placePoint(set, index))}>
          <Tile {...sketchLook(tile)} />
        </g>
      ))}
    </>
  );
}

interface EaselProps {
  box: Box;
  /** The fewest pixels for a cell. A larger puzzle scrolls. */
  leastCell: number;
  caption?: string;
  children: ComponentChildren;
}

/** Where the picture stands: under its controls on a phone, and beside them on a desktop. */
export function Easel({ box, leastCell, caption, children }: EaselProps): JSX.Element {
  return (
    <figure class="easel" style={{ "--across": box.width, "--down": box.height, "--least": `${leastCell / 100}px` }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section aria-label="Picture" tabIndex={0}>
        <div>{children}</div>
      </section>
      {caption && <figcaption class="soft">{caption}</figcaption>}
    </figure>
  );
}

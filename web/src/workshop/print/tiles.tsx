// Tiles on paper: a grid to lay them on, and the tiles to cut out. The writing tells sides apart without colour.
import type { JSX } from "preact";
import type { SetSketch, SketchTile } from "../../../generated/solver";
import { CELL, translate } from "../../draw/geometry";
import { placePoint, Tile, type TileLook } from "../../draw/tiles";
import { type Layout, sketchLook } from "../pictures";
import { inGroups, millimetres, Paper, type PaperHeading, ROOM } from "./Paper";

/** The sides of a tile that is cut out, in millimetres. */
const [SMALLEST, LARGEST] = [25, 55];

interface GridProps {
  columns: number;
  places: (TileLook | undefined)[];
  /** Written in the empty places. */
  names?: string[];
  /** Of a tile, in millimetres. Without it, the grid fills its parent. */
  side?: number;
  isCut?: boolean;
}

function Grid({ columns, places, names, side, isCut = false }: GridProps): JSX.Element {
  const rows = Math.ceil(places.length / columns);
  const style = side ? { width: millimetres(side * columns), height: millimetres(side * rows) } : undefined;
  return (
    <svg class="picture" viewBox={`0 0 ${columns * CELL} ${rows * CELL}`} style={style} aria-hidden="true">
      {places.map((tile, place) => (
        <g key={place} transform={translate(placePoint({ rows, columns }, place))}>
          {tile ? (
            <Tile {...tile} pale />
          ) : (
            <text y="5" font-size="14" text-anchor="middle" fill="#777">
              {names?.[place]}
            </text>
          )}
          <path
            d="M-50 -50H50V50H-50Z"
            fill="none"
            stroke="#000"
            stroke-width=".6"
            stroke-dasharray={isCut ? "4" : undefined}
            stroke-dashoffset="4"
          />
        </g>
      ))}
    </svg>
  );
}

/** The board with its pinned tiles. */
export function EmptyGrid({ set, side }: { set: SetSketch; side?: number }): JSX.Element {
  const pinned = set.places.map((_, place) => set.tiles.find((tile) => tile.pin === place));
  return (
    <Grid
      columns={set.columns}
      places={pinned.map((tile) => tile && sketchLook(tile))}
      names={set.places}
      side={side}
    />
  );
}

export function CutOuts({ tiles, columns, side }: { tiles: SketchTile[]; columns: number; side: number }): JSX.Element {
  return <Grid columns={columns} places={tiles.map((tile) => sketchLook(tile))} side={side} isCut />;
}

export function SolvedGrid({ set, layout, side }: { set: SetSketch; layout: Layout; side?: number }): JSX.Element {
  const places = layout.map((laid) => (laid ? sketchLook(set.tiles[laid.tile] as SketchTile, laid.turns) : undefined));
  return <Grid columns={set.columns} places={places} side={side} />;
}

interface SetPagesProps extends PaperHeading {
  set: SetSketch;
  layout?: Layout;
}

export function SetPages({ set, layout, ...heading }: SetPagesProps): JSX.Element {
  const fitting = Math.floor(Math.min(LARGEST, ROOM.width / set.columns, ROOM.height / set.rows) * 10) / 10;
  const side = Math.max(fitting, SMALLEST);
  // A board that is too large for the page is only a map, so its pinned tiles are cut out too.
  const loose = set.tiles.filter((tile) => tile.pin == null || fitting < side);
  const [columns, rows] = [Math.floor(ROOM.width / side), Math.floor(ROOM.height / side)];
  return (
    <>
      <Paper {...heading}>
        <EmptyGrid set={set} side={fitting} />
      </Paper>
      {inGroups(loose, columns * rows).map((tiles, page) => (
        <Paper key={page} title="Tiles to cut out" rules="Cut along the dashed lines.">
          <CutOuts tiles={tiles} columns={Math.min(columns, tiles.length)} side={side} />
        </Paper>
      ))}
      {layout && (
        <Paper title="Solution">
          <SolvedGrid set={set} layout={layout} side={fitting} />
        </Paper>
      )}
    </>
  );
}

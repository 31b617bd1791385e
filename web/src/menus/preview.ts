import { type BoardView, Session } from "../../generated/page";
import { today } from "../app/outside";
import { sentence } from "../ui/notices";

/** The start of a link's puzzle, or why the core refuses it. It has neither if dealing takes a search. */
export function preview(link: string): { board?: BoardView; fault?: string } {
  try {
    const session = Session.deal(link, today(), 0);
    const board = session?.view(false, 0).board;
    session?.free();
    return { board };
  } catch (error) {
    return { fault: sentence(error) };
  }
}

// What every game's page and the server say to each other: see docs/protocol.md.

export interface Result {
  winner: number | null;
  ranks: number[];
  rounds: number;
}

export interface Opening<View, Options> {
  url: string | null;
  socket: string | null;
  cursor: number;
  seat: number | null;
  names: (string | null)[];
  view: View;
  options: Options | null;
  result: Result | null;
  links: Record<string, string | null>;
  commitment: string | null;
  title: string;
  notice: string;
  assists: string[];
  turnSeconds: number;
  people: number[];
  left: number[];
  scripts: string[];
}

export interface Move<Event> {
  seat: number;
  action: string;
  events: Event[];
}

export interface MovesMessage<Event, Options> {
  type: "moves";
  after: number;
  moves: Move<Event>[];
  options: Options | null;
  result: Result | null;
}

// The shapes in phones/messages.py. What has its default value there is left out.

export type Point = [number, number];

export interface Button {
  id: string;
  label: string;
  look?: "main" | "quiet" | "alarm" | "choice";
  refusal?: string;
  number?: number;
  at?: Point;
  spends?: boolean;
}

export interface Card {
  name: string;
  picture: string;
  play: Button;
  lit?: boolean;
  back?: string;
  turn?: Button;
}

export interface Field {
  id: string;
  label: string;
  form: "text" | "map" | "tap" | "list";
  names?: [string, string][];
  longest?: number;
}

export interface Map {
  picture: string;
  label: string;
  here?: Point;
  pins?: Point[];
}

export interface Page {
  type: "page";
  name: string;
  headline: string;
  advice?: string;
  stamp?: string;
  portrait?: string;
  colour?: string;
  score?: string;
  tone?: "turn" | "right" | "wrong";
  title?: string;
  question?: string;
  note?: string;
  map?: Map;
  fields?: Field[];
  buttons?: Button[];
  cards?: Card[];
  seconds?: [number, number];
  wait?: string;
  may_leave?: boolean;
  language?: string;
}

export interface Done {
  type: "done";
  number: number;
  refusal: string;
}

export interface Bye {
  type: "bye";
  reason: string;
  text: string;
}

export interface Hello {
  token: string;
  code?: string;
  name?: string;
  language?: string;
}

export interface Move {
  id: string;
  text?: string;
  at?: Point;
}

export type Heard = Page | Done | Bye | { type: "pong" };

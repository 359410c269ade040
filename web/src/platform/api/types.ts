// Short names for the schemas of docs/openapi.yaml. `npm run types` writes schema.d.ts from it.
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Square = string;
export type ByColor<Value> = Record<Color, Value>;

export type Attempt = Schemas["Attempt"];
export type Bluff = Schemas["Bluff"];
export type CastlingRight = Schemas["CastlingRights"][number];
export type Color = Schemas["Color"];
export type CreatedGame = Schemas["CreatedGame"];
export type Facing = Schemas["Facing"];
export type LiveMessage = Schemas["LiveMessage"];
export type LostPiece = Schemas["LostPiece"];
export type NewClock = Schemas["NewClock"];
export type NewGame = Schemas["NewGame"];
export type Offer = Schemas["Offer"];
export type Opponent = Schemas["Opponent"];
export type Piece = Schemas["Piece"];
export type PieceType = Schemas["PieceType"];
export type Player = Schemas["Player"];
export type Position = Schemas["Position"];
export type Quota = Schemas["Quota"];
export type Result = Schemas["Result"];
export type Seat = Schemas["Seat"];
export type Snapshot = Schemas["Snapshot"];
export type Summary = Schemas["Summary"];
export type Terms = Schemas["Terms"];
export type TimeControl = Schemas["TimeControl"];
export type Update = Schemas["Update"];
export type Variant = Schemas["Variant"];
export type VariantTraits = Schemas["VariantTraits"];
export type Verdict = Schemas["Verdict"];

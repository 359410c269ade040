// The pages of live games, which come with the relay code when first wanted.
export { LiveArrival } from "./LiveArrival";
export { LiveRoom } from "./LiveRoom";

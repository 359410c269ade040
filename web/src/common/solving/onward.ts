/** Where a puzzle or a drill leads. */
export interface Onward {
  label: string;
  go: () => void;
}

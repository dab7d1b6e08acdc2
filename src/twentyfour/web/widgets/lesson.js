// A lesson starts with no clock and no fractions; the teacher can change both.
export const LESSON = { format: "class", untimed: true, hands: { whole_numbers: true } };

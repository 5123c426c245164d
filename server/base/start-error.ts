/** A reason not to start that the host can mend. It is printed as it is, without a stack. */
export class StartError extends Error {}

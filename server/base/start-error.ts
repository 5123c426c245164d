/** A reason not to start that the host can fix. It is printed as it is, without a stack. */
export class StartError extends Error {}

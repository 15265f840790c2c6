export const keptModelKinds = {};

/** Takes the place of unpdf's 0.9 MB of image decoders. Claimbench reads only a PDF's text layer. */
export function loadDecoder(): Promise<never> {
  return Promise.reject(new Error('Claimbench does not decode the images in a PDF.'));
}

import type { AtlasPage } from './atlas.ts';
import { MAX_QUADS_PER_LAYER, type SpriteLayer, WORDS_PER_VERTEX } from './sprite-layer.ts';

const VERTEX_SHADER = `
attribute vec2 aPosition;
attribute vec2 aUV;
attribute vec4 aColour;
attribute float aFlash;
uniform vec4 uView;
varying vec2 vUV;
varying vec4 vColour;
varying float vFlash;
void main() {
  vec2 share = (aPosition + uView.zw) / uView.xy;
  gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
  vUV = aUV;
  vColour = aColour;
  vFlash = aFlash;
}`;

const FRAGMENT_SHADER = `
precision highp float;
uniform sampler2D uTexture;
varying vec2 vUV;
varying vec4 vColour;
varying float vFlash;
void main() {
  vec4 texel = texture2D(uTexture, vUV);
  gl_FragColor = mix(texel, texel.aaaa, vFlash) * vColour;
}`;

/** In the order of a vertex's words. */
const ATTRIBUTES = ['aPosition', 'aUV', 'aColour', 'aFlash'];
const QUAD_CORNERS = [0, 1, 2, 1, 3, 2];

/** The game's one shader, with its buffers and textures. They die with a lost context, so a restored one needs a new device. */
export class WebGlDevice {
  isLost = false;
  private readonly viewUniform: WebGLUniformLocation | null;
  /** One for each layer of a frame, so that no upload waits for the GPU to finish with the layer before. */
  private readonly buffers: { readonly buffer: WebGLBuffer | null; words: number }[] = [];
  private readonly textures = new WeakMap<AtlasPage, WebGLTexture | null>();
  private drawnCount = 0;

  constructor(private readonly gl: WebGLRenderingContext) {
    const program = linkProgram(gl);
    gl.useProgram(program);
    this.viewUniform = gl.getUniformLocation(program, 'uView');
    const indexes = Uint16Array.from(
      { length: 6 * MAX_QUADS_PER_LAYER },
      (_, at) => 4 * Math.floor(at / 6) + (QUAD_CORNERS[at % 6] as number),
    );
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
    for (const location of ATTRIBUTES.keys()) gl.enableVertexAttribArray(location);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  beginFrame(background: number): void {
    const { gl } = this;
    this.drawnCount = 0;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.disable(gl.SCISSOR_TEST);
    gl.clearColor((background >> 16) / 255, ((background >> 8) & 255) / 255, (background & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
  }

  /** The size of the canvas in the next layer's units, and where that layer's origin is on it. */
  setView(width: number, height: number, x: number, y: number): void {
    this.gl.uniform4f(this.viewUniform, width, height, x, y);
  }

  /** One upload, and one draw call for each run of quads on the same page. */
  drawLayer(layer: SpriteLayer): void {
    const { gl } = this;
    const { pages, count } = layer;
    this.upload(layer);
    for (let first = 0, end = 0; first < count; first = end) {
      const page = pages[first] as AtlasPage;
      while (end < count && pages[end] === page) end++;
      this.bindPage(page);
      gl.drawElements(gl.TRIANGLES, 6 * (end - first), gl.UNSIGNED_SHORT, 12 * first);
    }
  }

  private upload({ words, filledWords }: SpriteLayer): void {
    const { gl } = this;
    const slot = this.buffers[this.drawnCount] ?? { buffer: gl.createBuffer(), words: 0 };
    this.buffers[this.drawnCount++] = slot;
    gl.bindBuffer(gl.ARRAY_BUFFER, slot.buffer);
    if (slot.words < words.length) {
      slot.words = words.length;
      gl.bufferData(gl.ARRAY_BUFFER, words.byteLength, gl.DYNAMIC_DRAW);
    }
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, filledWords);
    const stride = 4 * WORDS_PER_VERTEX;
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, stride, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, stride, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, stride, 16);
    gl.vertexAttribPointer(3, 1, gl.FLOAT, false, stride, 20);
  }

  private bindPage(page: AtlasPage): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.textures.get(page) ?? this.createTexture(page));
    if (page.isDirty) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, page.brush.canvas);
    page.isDirty = false;
    page.wasUsed = true;
  }

  private createTexture(page: AtlasPage): WebGLTexture | null {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.textures.set(page, texture);
    page.isDirty = true;
    // A texture from before a loss is gone already, and deleting it would be logged as an error.
    page.onDestroy = (): void => void (this.isLost || gl.deleteTexture(texture));
    return texture;
  }
}

function linkProgram(gl: WebGLRenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  for (const [location, name] of ATTRIBUTES.entries()) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`The shader failed: ${gl.getProgramInfoLog(program)}`);
  return program;
}

import { Buffer, BufferUsage, Geometry, Shader, State, Texture } from 'pixi.js';
import type { Point, Size } from '../../shared/math/geometry.ts';
import type { AtlasPage } from './atlas.ts';
import { INK } from './colours.ts';
import { MAX_QUADS_PER_LAYER, type SpriteLayer, WORDS_PER_QUAD, WORDS_PER_VERTEX } from './sprite-layer.ts';
import { createDevice, type WebGlDevice } from './webgl-device.ts';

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

const QUAD_CORNERS = [0, 1, 2, 1, 3, 2];
const STILL: Point = { x: 0, y: 0 };

export interface DrawList {
  readonly field: Size;
  /** Back to front. */
  readonly layers: readonly SpriteLayer[];
  /** The screen shake. It skips the background, whose edge would show, and the HUD. */
  readonly shake: Point;
  /** Drawn over this list, depth by depth. */
  readonly panes: Pane[];
}

export interface Area extends Point, Size {}

/** Another list's field, scaled into an area of this one and clipped to it. */
export interface Pane {
  readonly drawList: DrawList;
  readonly area: Area;
  /** The part of the area that shows, if it is not all of it. */
  readonly clip?: Area;
}

/**
 * Puts layers on the canvas through Pixi's WebGL renderer. A layer is already vertex data, so there is no scene graph
 * to walk: it costs one upload, and one draw call for each run of quads on the same page.
 */
export class QuadRenderer {
  private readonly state = State.for2d();
  private readonly view = new Float32Array(4);
  private readonly shader = Shader.from({
    gl: { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
    resources: { uTexture: Texture.EMPTY.source, view: { uView: { type: 'vec4<f32>', value: this.view } } },
  });
  private readonly indexes = new Buffer({
    data: Uint16Array.from(
      { length: 6 * MAX_QUADS_PER_LAYER },
      (_, at) => 4 * Math.floor(at / 6) + (QUAD_CORNERS[at % 6] as number),
    ),
    usage: BufferUsage.INDEX | BufferUsage.STATIC,
  });
  /** One for each layer drawn, so that no upload waits for the GPU to finish with the layer before. */
  private readonly geometries: Geometry[] = [];

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGlDevice,
  ) {}

  /** Makes a canvas with a WebGL context of its own. */
  static async create(): Promise<QuadRenderer> {
    const canvas = document.createElement('canvas');
    return new QuadRenderer(canvas, await createDevice(canvas, INK));
  }

  destroy(): void {
    // Pixi would lose the context again, which WebGL logs as an error.
    if (this.renderer.context.isLost) delete this.renderer.context.extensions.loseContext;
    this.renderer.destroy();
  }

  resize(widthPixels: number, heightPixels: number): void {
    this.renderer.resize(widthPixels, heightPixels);
  }

  paint(drawList: DrawList): void {
    if (this.renderer.context.isLost) return;
    const { renderTarget, view, background } = this.renderer;
    renderTarget.renderStart({ target: view.renderTarget, clear: true, clearColor: background.colorRgba });
    this.drawLayers(drawList);
  }

  private drawLayers(root: DrawList): void {
    const { field, layers, panes } = root;
    const { gl } = this.renderer;
    const all: Pane[] = [{ drawList: root, area: { x: 0, y: 0, ...field } }, ...panes];
    let drawn = 0;
    gl.enable(gl.SCISSOR_TEST);
    for (let depth = 0; depth < layers.length; depth++) {
      for (const { drawList, area, clip = area } of all) {
        const layer = drawList.layers[depth];
        if (!layer?.count) continue;
        const offset = depth === 0 || depth === layers.length - 1 ? STILL : drawList.shake;
        const scale = area.width / drawList.field.width;
        this.view.set([
          field.width / scale,
          field.height / scale,
          area.x / scale + offset.x,
          area.y / scale + offset.y,
        ]);
        this.shader.resources.view.update();
        this.clipTo(clip, field);
        this.geometries[drawn] ??= this.createGeometry();
        this.drawLayer(layer, this.geometries[drawn++] as Geometry);
      }
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  private clipTo({ x, y, width, height }: Area, field: Size): void {
    const scaleX = this.canvas.width / field.width;
    const scaleY = this.canvas.height / field.height;
    // WebGL counts rows from the bottom.
    const bottom = Math.round((field.height - y - height) * scaleY);
    this.renderer.gl.scissor(Math.round(x * scaleX), bottom, Math.round(width * scaleX), Math.round(height * scaleY));
  }

  private drawLayer({ floats, pages, count }: SpriteLayer, geometry: Geometry): void {
    const { shader, state } = this;
    geometry.getBuffer('aPosition').setDataWithSize(floats, count * WORDS_PER_QUAD, true);
    for (let first = 0, end = 0; first < count; first = end) {
      const page = pages[first] as AtlasPage;
      while (end < count && pages[end] === page) end++;
      if (page.isDirty) page.source.update();
      page.isDirty = false;
      page.wasUsed = true;
      shader.resources.uTexture = page.source;
      this.renderer.encoder.draw({ geometry, shader, state, start: 6 * first, size: 6 * (end - first) });
    }
  }

  private createGeometry(): Geometry {
    const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
    const buffer = new Buffer({ data: new Float32Array(1), usage, shrinkToFit: false });
    const stride = 4 * WORDS_PER_VERTEX;
    return new Geometry({
      indexBuffer: this.indexes,
      attributes: {
        aPosition: { buffer, stride, offset: 0, format: 'float32x2' },
        aUV: { buffer, stride, offset: 8, format: 'float32x2' },
        aColour: { buffer, stride, offset: 16, format: 'unorm8x4' },
        aFlash: { buffer, stride, offset: 20, format: 'float32' },
      },
    });
  }
}

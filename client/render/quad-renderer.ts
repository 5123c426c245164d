import type { Point, Size } from '../../shared/math/geometry.ts';
import { INK } from './colours.ts';
import type { SpriteLayer } from './sprite-layer.ts';
import { WebGlDevice } from './webgl-device.ts';

const CONTEXT_OPTIONS: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };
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

/** Puts layers on a canvas with WebGL. A layer is already vertex data, so there is no scene graph to walk. */
export class QuadRenderer {
  readonly canvas = document.createElement('canvas');
  private readonly gl: WebGLRenderingContext;
  /** Missing while the context is lost. */
  private device: WebGlDevice | undefined;

  /** Throws if the browser gives no WebGL context. */
  constructor() {
    const { canvas } = this;
    // The two versions are alike in all that the game uses.
    const gl = canvas.getContext('webgl2', CONTEXT_OPTIONS) ?? canvas.getContext('webgl', CONTEXT_OPTIONS);
    if (!gl) throw new Error('The browser gave no WebGL context.');
    this.gl = gl;
    this.device = new WebGlDevice(gl);
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this, the browser would not restore it.
      event.preventDefault();
      if (this.device) this.device.isLost = true;
      this.device = undefined;
    });
  }

  resize(widthPixels: number, heightPixels: number): void {
    const { canvas } = this;
    if (canvas.width !== widthPixels) canvas.width = widthPixels;
    if (canvas.height !== heightPixels) canvas.height = heightPixels;
  }

  paint(root: DrawList): void {
    if (this.gl.isContextLost()) return;
    this.device ??= new WebGlDevice(this.gl);
    this.device.beginFrame(INK);
    const { field, layers, panes } = root;
    const whole: Pane = { drawList: root, area: { x: 0, y: 0, width: field.width, height: field.height } };
    for (let depth = 0; depth < layers.length; depth++) {
      this.drawLayer(this.device, whole, depth, field);
      if (panes.length > 0) for (const pane of panes) this.drawLayer(this.device, pane, depth, field);
    }
  }

  private drawLayer(device: WebGlDevice, { drawList, area, clip = area }: Pane, depth: number, field: Size): void {
    const { layers } = drawList;
    const layer = layers[depth];
    if (!layer?.count) return;
    const offset = depth === 0 || depth === layers.length - 1 ? STILL : drawList.shake;
    const scale = area.width / drawList.field.width;
    device.setView(field.width / scale, field.height / scale, area.x / scale + offset.x, area.y / scale + offset.y);
    this.clipTo(clip, field);
    device.drawLayer(layer);
  }

  private clipTo({ x, y, width, height }: Area, field: Size): void {
    const scaleX = this.canvas.width / field.width;
    const scaleY = this.canvas.height / field.height;
    // WebGL counts rows from the bottom.
    const bottom = Math.round((field.height - y - height) * scaleY);
    this.gl.scissor(Math.round(x * scaleX), bottom, Math.round(width * scaleX), Math.round(height * scaleY));
  }
}

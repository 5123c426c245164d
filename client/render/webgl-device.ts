import 'pixi.js/unsafe-eval';
import {
  AbstractRenderer,
  BackgroundSystem,
  GCSystem,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  RendererType,
  SchedulerSystem,
  type SystemConstructor,
  ViewSystem,
  type WebGLRenderer,
} from 'pixi.js';

/** In the order in which Pixi's own `WebGLRenderer` starts them. */
const SYSTEMS = [
  BackgroundSystem,
  ViewSystem,
  GCSystem,
  SchedulerSystem,
  GlContextSystem,
  GlLimitsSystem,
  GlBufferSystem,
  GlTextureSystem,
  GlRenderTargetSystem,
  GlGeometrySystem,
  GlUniformGroupSystem,
  GlShaderSystem,
  GlEncoderSystem,
  GlStateSystem,
];

/** The part of Pixi's WebGL renderer that manages the context, buffers, textures and shaders. */
export type WebGlDevice = Pick<
  WebGLRenderer,
  'background' | 'context' | 'destroy' | 'encoder' | 'gl' | 'init' | 'renderTarget' | 'resize' | 'view'
>;

/** Pixi's whole renderer also draws scene graphs, with masks, filters and graphics, and is twice the download. */
export async function createDevice(canvas: HTMLCanvasElement, background: number): Promise<WebGlDevice> {
  const device = new AbstractRenderer({
    name: 'webgl',
    type: RendererType.WEBGL,
    systems: SYSTEMS.map((value) => ({ name: value.extension.name, value: value as SystemConstructor })),
    renderPipes: [],
    renderPipeAdaptors: [],
  }) as unknown as WebGlDevice;
  // The atlas frees its own textures, so Pixi need not look for unused ones.
  await device.init({ canvas, background, antialias: false, gcActive: false, skipExtensionImports: true });
  return device;
}

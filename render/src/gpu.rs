use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{Arc, OnceLock},
};

use crate::RenderError;

/// A wgpu device and its queue: one's own, or one opened here. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    loss: Arc<OnceLock<String>>,
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// The features that the renderer uses where a device has them. With them, it draws all that
    /// shares a shader and a buffer in one call.
    pub const HELPFUL_FEATURES: wgpu::Features = wgpu::Features::INDIRECT_FIRST_INSTANCE;

    /// Opens the fastest adapter, which may be a software one. `WGPU_BACKEND` narrows the choice.
    pub fn new() -> Result<Self, RenderError> {
        Self::open(&request_adapter(&instance(), None)?)
    }

    /// Uses a device of one's own. Its callbacks are left alone, so its errors go where they did.
    pub fn from_device(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        Self { device, queue, loss: Arc::default(), fault: Arc::default() }
    }

    /// Takes over the device's callbacks, so that its loss and its errors come back from drawing as
    /// a [`RenderError`] and not as a panic. A device that was opened here is already watched.
    #[must_use]
    pub fn watched(self) -> Self {
        let (loss, fault) = (self.loss.clone(), self.fault.clone());
        self.device.set_device_lost_callback(move |reason, message| {
            loss.get_or_init(|| format!("{reason:?} {message}").trim().to_lowercase());
        });
        self.device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            fault.get_or_init(|| error.to_string());
        }));
        self
    }

    pub(crate) fn open(adapter: &wgpu::Adapter) -> Result<Self, RenderError> {
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("burgage"),
            required_features: adapter.features() & Self::HELPFUL_FEATURES,
            required_limits: wgpu::Limits::downlevel_defaults().using_resolution(adapter.limits()),
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| RenderError::NoAdapter(error.to_string()))?;
        Ok(Self::from_device(device, queue).watched())
    }

    /// The device.
    pub fn device(&self) -> &wgpu::Device {
        &self.device
    }

    /// Its queue.
    pub fn queue(&self) -> &wgpu::Queue {
        &self.queue
    }

    /// The adapter's name.
    pub fn name(&self) -> String {
        self.device.adapter_info().name
    }

    /// Whether it draws on the CPU.
    pub fn is_software(&self) -> bool {
        self.device.adapter_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Reports the loss of a [`watched`](Self::watched) device, or its first error. Never blocks.
    pub fn check(&self) -> Result<(), RenderError> {
        // Callbacks run within a poll, and one that does not wait has nothing else to report.
        if self.loss.get().is_none() {
            let _ = self.catch_loss(|| self.device.poll(wgpu::PollType::Poll));
        }
        match (self.loss.get(), self.fault.get()) {
            (Some(loss), _) => Err(RenderError::DeviceLost(loss.clone())),
            (None, Some(fault)) => Err(RenderError::Device(fault.clone())),
            (None, None) => Ok(()),
        }
    }

    /// Runs work that panics if the driver loses the device, as `Device::poll` does, and gives that
    /// loss as an error. Any other panic goes on.
    pub(crate) fn catch_loss<T>(&self, work: impl FnOnce() -> T) -> Result<T, RenderError> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|panic| match self.loss.get() {
            Some(loss) => RenderError::DeviceLost(loss.clone()),
            None => resume_unwind(panic),
        })
    }
}

pub(crate) fn instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    // Indirect draws are written on the CPU from the pool's own ranges, so the compute pass that
    // would check them in every frame is wasted.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    wgpu::Instance::new(descriptor.with_env())
}

pub(crate) fn request_adapter(
    instance: &wgpu::Instance,
    compatible_surface: Option<&wgpu::Surface<'_>>,
) -> Result<wgpu::Adapter, RenderError> {
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        compatible_surface,
        ..Default::default()
    };
    pollster::block_on(instance.request_adapter(&options))
        .map_err(|error| RenderError::NoAdapter(error.to_string()))
}

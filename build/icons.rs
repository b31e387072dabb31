//! The game's icon, as the window, the web page, a package and Windows each want it.

use std::path::Path;
use std::{env, fs};

use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, roxmltree};

use crate::{Result, read};

pub fn write(out: &Path) -> Result<()> {
    let text = read("assets/web/icon.svg")?;
    let document = roxmltree::Document::parse(&text)?;
    let tree = Tree::from_xmltree(&document, &Options::default(), &Default::default())?;
    for side in [16, 32, 64] {
        fs::write(out.join(format!("icon-{side}.rgba")), picture(&tree, side)?.data())?;
    }
    for side in [192, 512] {
        picture(&tree, side)?.save_png(out.join(format!("icon-{side}.png")))?;
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        embed_for_explorer(&tree, &out.join("icon.ico"))?;
    }
    Ok(())
}

fn picture(tree: &Tree, side: u32) -> Result<Pixmap> {
    let mut icon = Pixmap::new(side, side).ok_or("an empty icon")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(tree, Transform::from_scale(scale, scale), &mut icon.as_mut());
    Ok(icon)
}

fn embed_for_explorer(tree: &Tree, path: &Path) -> Result<()> {
    let mut icon = IconDir::new(ResourceType::Icon);
    for side in [16, 32, 48, 256] {
        let image = IconImage::from_rgba_data(side, side, picture(tree, side)?.take_demultiplied());
        icon.add_entry(IconDirEntry::encode(&image)?);
    }
    icon.write(fs::File::create(path)?)?;
    let mut resources = winresource::WindowsResource::new();
    resources.set("ProductName", "Wonky Wheel").set("FileDescription", "Wonky Wheel");
    // The game must still build on a machine that has no resource compiler.
    if let Err(error) = resources.set_icon(&path.to_string_lossy()).compile() {
        println!("cargo::warning=the program will have no icon in Explorer: {error}");
    }
    Ok(())
}

//! The zip file around an Office document, with its list of parts and their links.

use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::RELATIONSHIPS;
use crate::export::ExportError;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";

#[derive(Default)]
pub struct Package {
    files: Vec<(String, Vec<u8>)>,
    types: String,
}

/// What one part refers to, all of it inside the package.
#[derive(Default)]
pub struct Links(Vec<String>);

impl Links {
    /// The id by which the part names it.
    pub fn add(&mut self, kind: &str, target: &str) -> String {
        let id = format!("rId{}", self.0.len() + 1);
        self.0.push(format!(r#"<Relationship Id="{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#));
        id
    }

    pub fn to(kind: &str, target: &str) -> Self {
        let mut links = Self::default();
        links.add(kind, target);
        links
    }
}

impl Package {
    /// `kind` is the middle of its media type, such as `presentationml.slide`.
    pub fn part(&mut self, path: &str, kind: &str, xml: &str, links: Links) {
        self.typed(path, &format!("officedocument.{kind}"), xml);
        if let Some((folder, name)) = path.rsplit_once('/').filter(|_| !links.0.is_empty()) {
            self.links(&format!("{folder}/_rels/{name}.rels"), links);
        }
    }

    /// Its path from `folder`.
    pub fn png(&mut self, folder: &str, bytes: Vec<u8>) -> String {
        let path = format!("media/image{}.png", self.files.len() + 1);
        self.files.push((format!("{folder}/{path}"), bytes));
        path
    }

    pub fn finish(mut self, main_part: &str, title: &str) -> Result<Vec<u8>, ExportError> {
        let properties = format!(
            r#"<cp:coreProperties xmlns:cp="{PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title></cp:coreProperties>"#,
            escape(title)
        );
        self.typed("docProps/core.xml", "package.core-properties", &properties);
        let mut links = Links::to("officeDocument", main_part);
        links.0.push(format!(
            r#"<Relationship Id="rId2" Type="{PACKAGE}/relationships/metadata/core-properties" Target="docProps/core.xml"/>"#
        ));
        self.links("_rels/.rels", links);
        let types = format!(
            r#"<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>{}</Types>"#,
            self.types
        );
        self.xml("[Content_Types].xml", &types);

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        // Programs that tell a file's kind from its start look for the list of types first.
        for (path, bytes) in self.files.iter().rev() {
            let method =
                if path.ends_with(".png") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            let options = SimpleFileOptions::default().compression_method(method);
            zip.start_file(path, options).map_err(ExportError::writing)?;
            zip.write_all(bytes).map_err(ExportError::writing)?;
        }
        Ok(zip.finish().map_err(ExportError::writing)?.into_inner())
    }

    fn typed(&mut self, path: &str, kind: &str, xml: &str) {
        self.types += &format!(
            r#"<Override PartName="/{path}" ContentType="application/vnd.openxmlformats-{kind}+xml"/>"#
        );
        self.xml(path, xml);
    }

    fn links(&mut self, path: &str, links: Links) {
        self.xml(
            path,
            &format!(
                r#"<Relationships xmlns="{PACKAGE}/relationships">{}</Relationships>"#,
                links.0.concat()
            ),
        );
    }

    fn xml(&mut self, path: &str, xml: &str) {
        self.files.push((path.to_owned(), format!("{DECLARATION}{xml}").into_bytes()));
    }
}

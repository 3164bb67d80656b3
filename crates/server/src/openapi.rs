//! Generates the OpenAPI document from the types of the operations and of the routes of rated play.

use crate::auth::COOKIE;
use crate::operations::WARNINGS;
use crate::problem::ProblemBody;
use crate::rated;
use crate::route::Route;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use hamle_ops::{Common, Entry, operations};
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};
use std::sync::LazyLock;

const DESCRIPTION: &str = "The stateless operations take the options of the command line, in all \
    its spellings, and answer with its JSON. Words are in the language of `lang` in the body, \
    else of `?lang=`, else of Accept-Language. Everything counts from 1.";

pub(crate) async fn serve() -> Response {
    static JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
    ([(header::CONTENT_TYPE, "application/json")], JSON.as_str()).into_response()
}

fn document() -> Value {
    let mut schemas = Schemas::new();
    let mut paths = json!({});
    for entry in operations() {
        paths[format!("/{}", entry.name())]["post"] = schemas.operation(entry);
    }
    for route in rated::routes() {
        paths[route.path][route.method.as_str().to_lowercase()] = schemas.route(&route);
    }
    json!({
        "openapi": "3.1.0",
        "info": { "title": "hamle", "version": "1", "description": DESCRIPTION },
        "servers": [{ "url": "/api/v1" }],
        "paths": paths,
        "components": {
            "securitySchemes": {
                "bearer": { "type": "http", "scheme": "bearer" },
                "cookie": { "type": "apiKey", "in": "cookie", "name": COOKIE },
            },
            "schemas": schemas.into_components(),
        },
    })
}

/// Requests and responses need separate generators, because a field with a default is optional in a
/// request but always present in a response.
struct Schemas {
    requests: SchemaGenerator,
    responses: SchemaGenerator,
}

impl Schemas {
    fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self {
            requests: settings.clone().for_deserialize().into_generator(),
            responses: settings.for_serialize().into_generator(),
        }
    }

    fn operation(&mut self, entry: &Entry) -> Value {
        let mut request = entry.request_schema(&mut self.requests);
        let summary = request.remove("description");
        let examples = request.remove("examples").unwrap_or_default();
        let mut success = json!({
            "description": "Done",
            "content": { "application/json": { "schema": entry.report_schema(&mut self.responses) } },
        });
        for &media_type in entry.files() {
            let essence = media_type.split(';').next().unwrap_or(media_type);
            success["content"][essence] = json!({});
            success["headers"][WARNINGS] = json!({
                "description": "With a file: the first warnings, percent-encoded, with commas between them",
                "schema": { "type": "string" },
            });
        }
        json!({
            "summary": summary,
            "requestBody": { "content": { "application/json": {
                "schema": { "allOf": [Common::schema(&mut self.requests), request] },
                "example": examples[0],
            } } },
            "responses": { "200": success, "default": self.problem() },
        })
    }

    fn route(&mut self, route: &Route) -> Value {
        let mut success = json!({ "description": route.status.canonical_reason() });
        if let Some(response) = route.response {
            success["content"]["application/json"]["schema"] = response(&mut self.responses).into();
        }
        let mut operation = json!({
            "summary": route.summary,
            "parameters": self.parameters(route),
            "responses": { route.status.as_str(): success, "default": self.problem() },
        });
        if let Some(body) = route.body {
            operation["requestBody"]["content"]["application/json"]["schema"] =
                body(&mut self.requests).into();
        }
        if !route.is_public {
            operation["security"] = json!([{ "bearer": [] }, { "cookie": [] }]);
        }
        operation
    }

    fn parameters(&mut self, route: &Route) -> Vec<Value> {
        let mut parameters = Vec::new();
        if route.path.contains("{id}") {
            parameters.push(json!({ "name": "id", "in": "path", "required": true, "schema": { "type": "string" } }));
        }
        let query: Value = route
            .query
            .map(|query| query(&mut self.requests).into())
            .unwrap_or_default();
        for (name, schema) in query["properties"].as_object().into_iter().flatten() {
            parameters.push(json!({ "name": name, "in": "query", "schema": schema }));
        }
        parameters
    }

    fn problem(&mut self) -> Value {
        json!({
            "description": "An error",
            "content": { "application/problem+json": { "schema": self.responses.subschema_for::<ProblemBody>() } },
        })
    }

    /// A type in both requests and responses, such as a game of Nim, keeps the response's schema,
    /// because clients send it back as they received it.
    fn into_components(mut self) -> Map<String, Value> {
        let mut components = self.requests.take_definitions(true);
        components.extend(self.responses.take_definitions(true));
        components
    }
}
